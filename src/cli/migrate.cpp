#include <fmt/format.h>

#include "cli/commands.hpp"
#include "report/terminal.hpp"

namespace crosswarp::cli {

int run_migrate(const migrate::Options& options, bool verbose) {
  const report::Report report = migrate::migrate(options);
  fmt::print(stderr, "{}", report::format_diagnostics(report));
  if (verbose || options.dry_run) fmt::print("{}", report::format_outputs(report));
  fmt::print("{}", report::format_summary(report, options.dry_run));
  return report.count(Severity::error) == 0 ? exit_complete : exit_needs_a_hand;
}

}  // namespace crosswarp::cli
