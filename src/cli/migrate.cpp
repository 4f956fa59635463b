#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "report/html.hpp"
#include "report/report_file.hpp"
#include "report/sarif.hpp"
#include "report/summary.hpp"
#include "report/terminal.hpp"

namespace crosswarp::cli {
namespace {

report::Report migrate_with_progress(migrate::Options options) {
  report::ProgressBar bar;
  options.input.progress = bar.progress();
  return migrate::migrate(std::move(options));
}

}  // namespace

int run_migrate(const migrate::Options& options, bool verbose, const ReportFiles& reports) {
  std::vector<report::ReportFile> files;
  if (reports.sarif) files.emplace_back(report::sarif, *reports.sarif, options.output);
  if (reports.html) files.emplace_back(report::html, *reports.html, options.output);
  for (const report::ReportFile& file : files) file.check(options.input.discovery.input, options.force);

  migrate::Options wanted = options;
  wanted.keeps_drafts = reports.html.has_value();
  const report::Report report = migrate_with_progress(std::move(wanted));

  std::FILE* const out =
      std::ranges::any_of(files, &report::ReportFile::is_standard_output) ? stderr : stdout;
  fmt::print(stderr, "{}", report::format_diagnostics(report));
  if (verbose || options.dry_run) fmt::print(out, "{}", report::format_outputs(report));
  fmt::print(out, "{}",
             options.dry_run ? report::format_work_left(report, verbose) : report::format_causes(report));
  for (const report::ReportFile& file : files) fmt::print(out, "{}", file.write(report));
  fmt::print(out, "{}{}", report::format_changes(report), report::format_summary(report, options.dry_run));
  return report.count(Severity::error) == 0 ? exit_complete : exit_needs_a_hand;
}

}  // namespace crosswarp::cli
