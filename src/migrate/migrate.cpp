#include "migrate/migrate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "migrate/link_check.hpp"
#include "report/json.hpp"
#include "support/error.hpp"

namespace crosswarp::migrate {
namespace {

// The input is never written to, and never replaced by a port.
void check_output_folder(const fs::path& input, const fs::path& output, const std::vector<Target>& targets) {
  const fs::path real_input = fs::weakly_canonical(input);
  const fs::path real_output = fs::weakly_canonical(output);
  if (real_output == real_input) {
    throw Error(fmt::format("the output folder '{}' is the input; choose another", output.string()));
  }
  if (fs::exists(output) && !fs::is_directory(output)) {
    throw Error(fmt::format("the output '{}' is a file, not a folder", output.string()));
  }
  for (const Target& target : targets) {
    if (is_within(real_input, fs::weakly_canonical(output / target.name))) {
      throw Error(
          fmt::format("the input lies in '{}', where the port would go", (output / target.name).string()));
    }
  }
}

// Whether an error in the file, or in one that it includes, already says that its port does not build.
bool has_errors(const Analysis& analysis, const report::Report& report, const fs::path& source) {
  const auto has_error = [&](const auto& file) {
    const auto found = report.files.find(file.first);
    return found != report.files.end() &&
           std::ranges::count(found->second.diagnostics, Severity::error, &Diagnostic::severity) > 0;
  };
  return std::ranges::any_of(analysis.units, [&](const auto& unit) {
    return unit.first.source == source && std::ranges::any_of(unit.second.files, has_error);
  });
}

}  // namespace

std::vector<Diagnostic> input_diagnostics(const Analysis& analysis) {
  std::vector<Diagnostic> all = analysis.diagnostics;
  for (const auto& [unit, facts] : analysis.units)
    all.insert(all.end(), facts.diagnostics.begin(), facts.diagnostics.end());
  return all;
}

report::Report migrate(Options options) {
  const std::vector<Target> targets = resolve_targets(options.target);
  project::DiscoveryOptions& discovery = options.input.discovery;
  report::Report report(discovery.input, options.output);
  discovery.input = normal_path(discovery.input);
  discovery.excluded = normal_path(options.output);
  check_output_folder(discovery.input, discovery.excluded, targets);
  for (const Target& target : targets) {
    if (options.check && target.require_checker != nullptr) target.require_checker();
  }

  const Analysis analysis = analyze(options.input);
  report.add(input_diagnostics(analysis));
  for (const project::Artifact& artifact : analysis.build.artifacts) {
    if (artifact.kind == project::ArtifactKind::program && !artifact.units.empty())
      report.programs.push_back(artifact.name);
  }
  for (const Target& target : targets) {
    Port port = target.make_port(analysis, options.input.jobs);
    for (const auto& [source, output] : port.outputs)
      report.add_output(source, std::string(target.name), output);
    report.add(port.diagnostics);
    const std::optional<fs::path> folder =
        options.dry_run ? std::nullopt : std::optional(discovery.excluded / target.name);
    if (folder) project::write_tree(port.tree, *folder, options.force);
    std::erase_if(port.checks, [&](const Port::Check& check) {
      return !(check.is_wanted || options.check) || has_errors(analysis, report, check.source);
    });
    if (target.run_checks != nullptr) report.add(target.run_checks(port.checks, folder, options.input.jobs));
  }
  if (options.input.filter.empty()) report.add(check_links(analysis));
  if (!options.dry_run) write_file(options.output / "migration-report.json", report::to_json(report));
  return report;
}

}  // namespace crosswarp::migrate
