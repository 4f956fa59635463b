#include "migrate/migrate.hpp"

#include <algorithm>

#include "migrate/link_check.hpp"
#include "project/output/destination.hpp"
#include "report/json.hpp"

namespace crosswarp::migrate {
namespace {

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

void add_port(report::Report& report, const std::string& target, const Port& port, bool with_drafts) {
  for (const auto& [source, name] : port.outputs) {
    report.add_output(source, target, name);
    if (const auto file = port.tree.find(name); with_drafts && file != port.tree.end())
      report.drafts[report.output / target / name] = project::text_of(file->second);
  }
  report.add(port.diagnostics);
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
  for (const Target& target : targets) {
    report.targets.emplace_back(target.name);
    if (options.check && target.require_checker != nullptr) target.require_checker();
  }
  const fs::path output = normal_path(options.output);
  discovery.excluded = project::check_output_folder(discovery.input, output, report.targets);
  std::optional<project::Destination> destination;
  if (!options.dry_run) destination.emplace(output, report.targets, options.force);

  const Analysis analysis = analyze(options.input);
  report.add(input_diagnostics(analysis));
  for (const project::Artifact& artifact : analysis.build.artifacts) {
    if (artifact.kind == project::ArtifactKind::program && !artifact.units.empty())
      report.programs.push_back(artifact.name);
  }
  std::vector<std::vector<Port::Check>> checks;
  for (size_t i = 0; i < targets.size(); ++i) {
    if (options.input.progress)
      options.input.progress("Porting to " + std::string(targets[i].title), i, targets.size());
    Port port = targets[i].make_port(analysis, options.input.jobs);
    add_port(report, report.targets[i], port, options.dry_run && options.keeps_drafts);
    if (destination) destination->add(report.targets[i], std::move(port.tree));
    std::erase_if(port.checks, [&](const Port::Check& check) {
      return !(check.is_wanted || options.check) || has_errors(analysis, report, check.source);
    });
    checks.push_back(std::move(port.checks));
  }
  if (destination) report.changes = destination->commit(report.sources());

  report::Step checking(options.input.progress, "Checking the ports", targets.size());
  for (size_t i = 0; i < targets.size(); ++i, checking.advance()) {
    const auto folder = destination ? std::optional(output / targets[i].name) : std::nullopt;
    if (targets[i].run_checks != nullptr)
      report.add(targets[i].run_checks(checks[i], folder, options.input.jobs));
  }
  if (options.input.filter.empty()) report.add(check_links(analysis));
  if (destination) write_file(output / "migration-report.json", report::to_json(report));
  return report;
}

}  // namespace crosswarp::migrate
