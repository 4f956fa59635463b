#include "migrate/migrate.hpp"

#include <algorithm>
#include <mutex>

#include "migrate/last_run.hpp"
#include "migrate/link_check.hpp"
#include "migrate/porting.hpp"
#include "project/output/destination.hpp"
#include "report/json.hpp"
#include "support/parallel.hpp"

namespace crosswarp::migrate {
namespace {

using Checks = std::vector<Port::Check>;

// An error in one of a unit's files already says that its port does not build.
void drop_failed(Checks& checks, const Analysis& project, const report::Report& report,
                 std::string_view target) {
  if (checks.empty()) return;
  const auto has_error = [&](const auto& file) {
    const auto found = report.files.find(file.first);
    return found != report.files.end() &&
           std::ranges::any_of(found->second.diagnostics, [&](const Diagnostic& one) {
             return one.severity == Severity::error && (one.target.empty() || one.target == target);
           });
  };
  std::set<fs::path> failed;
  for (const auto& [unit, facts] : project.units) {
    if (std::ranges::any_of(facts.files, has_error)) failed.insert(unit.source);
  }
  std::erase_if(checks, [&](const Port::Check& check) { return failed.contains(check.source); });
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
std::vector<Checks> make_ports(const Analysis& project, const std::vector<Target>& targets,
                               const Options& options, std::optional<project::Destination>& destination,
                               report::Report& report) {
  std::vector<Checks> checks(targets.size());
  std::mutex mutex;
  const auto take = [&](size_t target, Port piece) {
    {
      const std::scoped_lock lock(mutex);
      add_port(report, report.targets[target], piece, options.dry_run && options.keeps_drafts);
      std::ranges::copy_if(piece.checks, std::back_inserter(checks[target]),
                           [&](const Port::Check& check) { return check.is_wanted || options.check; });
    }
    if (destination) destination->add(report.targets[target], std::move(piece.tree));
  };
  const report::Report before = report;
  try {
    port_parts(Parts(project), targets, options.input, take);
  } catch (const Entangled&) {
    report = before;
    checks.assign(targets.size(), {});
    if (destination) destination.emplace(normal_path(options.output), report.targets, options.force);
    port_parts(Parts::single(project), targets, options.input, take);
  }
  return checks;
}

// A target may have only one long check, so the targets share the cores.
void check_ports(std::vector<Checks> checks, const Analysis& project, const std::vector<Target>& targets,
                 const Options& options, report::Report& report) {
  const unsigned jobs = options.input.jobs;
  report::Step checking(options.input.progress, "Checking the ports", targets.size());
  std::vector<std::vector<Diagnostic>> found(targets.size());
  share_threads(jobs, [&] {
    parallel_for(targets.size(), jobs, [&](size_t i) {
      const auto folder =
          options.dry_run ? std::nullopt : std::optional(normal_path(options.output) / targets[i].name);
      drop_failed(checks[i], project, report, targets[i].name);
      if (targets[i].run_checks != nullptr) found[i] = targets[i].run_checks(checks[i], folder, jobs);
      checking.advance();
    });
  });
  for (const std::vector<Diagnostic>& some : found) report.add(some);
}

void port_project(const Analysis& project, const std::vector<Target>& targets, const Options& options,
                  std::optional<project::Destination>& destination, report::Report& report) {
  std::vector<Checks> checks = make_ports(project, targets, options, destination, report);
  report.add(input_diagnostics(project));
  for (const project::Artifact& artifact : project.build.artifacts) {
    if (artifact.kind == project::ArtifactKind::program && !artifact.units.empty())
      report.programs.push_back(artifact.name);
  }
  if (destination) report.changes = destination->commit(report.sources(), options.input.jobs);
  check_ports(std::move(checks), project, targets, options, report);
  if (options.input.filter.empty()) report.add(check_links(project));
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
    const Analysis project = survey(options.input);
    port_project(project, targets, options, destination, report);
    last.replace(report, project.generated->path());
  }
  if (destination) write_file(output / "migration-report.json", report::to_json(report));
  return report;
}

}  // namespace crosswarp::migrate
