#include "migrate/migrate.hpp"

#include <algorithm>

#include "migrate/last_run.hpp"
#include "migrate/link_check.hpp"
#include "project/output/destination.hpp"
#include "report/json.hpp"
#include "support/parallel.hpp"

namespace crosswarp::migrate {
namespace {

// The sources of the units with an error in one of their files, which already says that their ports do not
// build.
std::set<fs::path> failed_sources(const Analysis& analysis, const report::Report& report) {
  const auto has_error = [&](const auto& file) {
    const auto found = report.files.find(file.first);
    return found != report.files.end() &&
           std::ranges::count(found->second.diagnostics, Severity::error, &Diagnostic::severity) > 0;
  };
  std::set<fs::path> sources;
  for (const auto& [unit, facts] : analysis.units) {
    if (std::ranges::any_of(facts.files, has_error)) sources.insert(unit.source);
  }
  return sources;
}

void add_port(report::Report& report, const std::string& target, const Port& port, bool with_drafts) {
  for (const auto& [source, name] : port.outputs) {
    report.add_output(source, target, name);
    if (const auto file = port.tree.find(name); with_drafts && file != port.tree.end())
      report.drafts[report.output / target / name] = project::text_of(file->second);
  }
  report.add(port.diagnostics);
}

/// Adds the ports to the report and the destination, and returns the checks that each still needs.
std::vector<std::vector<Port::Check>> make_ports(const Analysis& analysis, const std::vector<Target>& targets,
                                                 const Options& options, project::Destination* destination,
                                                 report::Report& report) {
  // A target's units keep the cores busy, unless there is only one. The later targets take longest.
  const unsigned jobs = options.input.jobs;
  const bool is_side_by_side = analysis.units.size() == 1;
  std::vector<Port> ports(targets.size());
  parallel_for(targets.size(), is_side_by_side ? jobs : 1, [&](size_t turn) {
    const size_t i = is_side_by_side ? targets.size() - 1 - turn : turn;
    if (options.input.progress && !is_side_by_side)
      options.input.progress("Porting to " + std::string(targets[i].title), i, targets.size());
    ports[i] = targets[i].make_port(analysis, jobs);
    if (destination != nullptr) destination->add(report.targets[i], std::exchange(ports[i].tree, {}));
  });
  std::vector<std::vector<Port::Check>> checks;
  for (size_t i = 0; i < targets.size(); ++i) {
    add_port(report, report.targets[i], ports[i], options.dry_run && options.keeps_drafts);
    const std::set<fs::path> failed = failed_sources(analysis, report);
    std::erase_if(checks.emplace_back(std::move(ports[i].checks)), [&](const Port::Check& check) {
      return !(check.is_wanted || options.check) || failed.contains(check.source);
    });
  }
  return checks;
}

void port_analysis(const Analysis& analysis, const std::vector<Target>& targets, const Options& options,
                   project::Destination* destination, report::Report& report) {
  report.add(input_diagnostics(analysis));
  for (const project::Artifact& artifact : analysis.build.artifacts) {
    if (artifact.kind == project::ArtifactKind::program && !artifact.units.empty())
      report.programs.push_back(artifact.name);
  }
  const std::vector<std::vector<Port::Check>> checks =
      make_ports(analysis, targets, options, destination, report);
  if (destination != nullptr) report.changes = destination->commit(report.sources());

  report::Step checking(options.input.progress, "Checking the ports", targets.size());
  for (size_t i = 0; i < targets.size(); ++i, checking.advance()) {
    const auto folder =
        destination != nullptr ? std::optional(normal_path(options.output) / targets[i].name) : std::nullopt;
    if (targets[i].run_checks != nullptr)
      report.add(targets[i].run_checks(checks[i], folder, options.input.jobs));
  }
  if (options.input.filter.empty()) report.add(check_links(analysis));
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

  if (const LastRun last(options, report); !last.repeat(report)) {
    const Analysis analysis = analyze(options.input);
    port_analysis(analysis, targets, options, destination ? &*destination : nullptr, report);
    last.replace(report, analysis.generated->path());
  }
  if (destination) write_file(output / "migration-report.json", report::to_json(report));
  return report;
}

}  // namespace crosswarp::migrate
