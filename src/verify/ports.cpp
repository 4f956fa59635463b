#include "verify/ports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "migrate/migrate.hpp"
#include "migrate/rust/package.hpp"
#include "report/terminal.hpp"
#include "run/build.hpp"
#include "run/workspace.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "verify/stage.hpp"

namespace crosswarp::verify {
namespace {

bool is_port_of(const std::string& target, const fs::path& folder) {
  std::error_code unreadable;
  return fs::exists(
      folder / (target == "rust" ? "Cargo.toml" : fmt::format("crosswarp/cmake/{}.cmake", target)),
      unreadable);
}

// Empty if there is none.
fs::path find_port(const std::string& target, const fs::path& given) {
  for (const fs::path& folder : {given, given / target}) {
    if (is_port_of(target, folder)) return normal_path(folder);
  }
  return {};
}

// Building a copy leaves the user's folder as it is, and notices an edit whatever the file's date.
void copy_port(const fs::path& folder, const fs::path& copy) {
  project::Tree tree;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink);
  for (; entry != fs::recursive_directory_iterator(); ++entry) {
    if (entry->is_directory() && holds_no_source(entry->path())) entry.disable_recursion_pending();
    if (entry->is_regular_file() && entry->path().filename() != ".crosswarp-manifest.json")
      tree.emplace(entry->path().lexically_relative(folder), entry->path());
  }
  project::write_tree(tree, copy, true);
}

run::Route with_recorder(run::Route route, const fs::path& port) {
  route.variant += route.variant.empty() ? "recorder" : "-recorder";
  route.cmake_options.emplace_back("-DCROSSWARP_RECORDER=ON");
  // Cargo refuses a feature that it does not know, as in a port from before there was a recorder.
  const fs::path manifest = port / "crosswarp/Cargo.toml";
  if (!route.cargo_command.empty() && fs::exists(manifest) && contains(read_file(manifest), "recorder")) {
    const fs::path sources = resource_folder("runtime") / "recorder";
    route.cargo_command.insert(route.cargo_command.begin(),
                               {"env", "CROSSWARP_RECORDER_SOURCES=" + sources.string()});
    route.cargo_command.insert(route.cargo_command.end(), {"--features", "crosswarp/recorder"});
  }
  return route;
}

// For each subject in turn. An error counts against a program unless it lies in a file that only other
// programs have.
std::vector<size_t> count_errors(const report::Report& report, const std::vector<Subject>& subjects) {
  std::map<fs::path, size_t> by_file;
  size_t ownerless = report.count(Severity::error);
  std::vector<size_t> counts;
  for (const Subject& subject : subjects) {
    size_t& count = counts.emplace_back();
    for (const fs::path& path : subject.files) {
      const auto [errors, is_new] = by_file.try_emplace(path);
      if (const auto file = report.files.find(path); is_new && file != report.files.end()) {
        errors->second = std::ranges::count(file->second.diagnostics, Severity::error, &Diagnostic::severity);
        ownerless -= errors->second;
      }
      count += errors->second;
    }
  }
  for (size_t& count : counts) count += ownerless;
  return counts;
}

// For each subject in turn. Cargo allows fewer names than a build does.
std::vector<std::string> file_names(const Context& context, const std::string& target) {
  std::vector<std::string> names;
  if (target != "rust") {
    for (const Subject& subject : context.subjects) names.push_back(subject.name);
    return names;
  }
  for (const migrate::rust::Package& package : migrate::rust::plan_packages(context.analysis)) {
    if (package.kind == migrate::rust::Package::Kind::program) names.push_back(package.name);
  }
  return names;
}

class PortBuilder {
 public:
  PortBuilder(const Context& context, const PortPlan& plan)
      : context_(context),
        plan_(plan),
        workspace_(context.workspace_options(plan.target, plan.folder)),
        port_(workspace_.folder() / plan.target) {
    for (const Subject& subject : context.subjects)
      executables_[subject.name].translated = plan.folder.empty() ? Step::yes : Step::not_tried;
  }

  Executables build() && {
    if (plan_.route && plan_.folder.empty()) {
      const run::BuildResult kept{workspace_.current_programs(with_recorder(*plan_.route, port_).name())};
      if (!kept.programs.empty()) return take(kept);
    }
    std::optional<report::Report> report;
    if (plan_.folder.empty()) report = translate();
    const auto is_refused = [](const auto& executable) { return executable.second.translated == Step::no; };
    if (!plan_.route || std::ranges::all_of(executables_, is_refused)) return std::move(executables_);

    if (!plan_.folder.empty()) copy_port(plan_.folder, port_);
    const run::Route route = with_recorder(*plan_.route, port_);
    context_.log(fmt::format("crosswarp: building the {} port for {}\n", route.target, route.device));
    const run::BuildResult result = run::build_port(route, workspace_.folder(), context_.options.input.jobs);
    if (result.failure) {
      context_.log(plan_.folder.empty()
                       ? *result.failure
                       : replace_all(*result.failure, port_.string(), plan_.folder.string()));
    } else if (report && report->count(Severity::error) == 0) {
      workspace_.remember(route.name(), result.programs, report->sources());
    }
    return take(result);
  }

 private:
  report::Report translate() {
    context_.log(fmt::format("crosswarp: porting to {}\n", plan_.target));
    report::Report report = migrate::migrate({.input = context_.options.input,
                                              .output = workspace_.folder(),
                                              .target = plan_.target,
                                              .force = true});
    context_.log(report::format_diagnostics(report));
    const std::vector<size_t> errors = count_errors(report, context_.subjects);
    for (size_t i = 0; i < errors.size(); ++i) {
      if (errors[i] == 0) continue;
      executables_[context_.subjects[i].name] = {
          .translated = Step::no, .problem = "the port needs a hand: " + report::counted(errors[i], "error")};
    }
    return report;
  }

  Executables take(const run::BuildResult& result) {
    const std::vector<std::string> names = file_names(context_, plan_.target);
    const bool is_alone = names.size() == 1;
    for (size_t i = 0; i < names.size(); ++i) {
      Executable& executable = executables_[context_.subjects.at(i).name];
      if (executable.translated == Step::no) continue;
      const auto found = std::ranges::find_if(result.programs, [&](const run::Program& program) {
        return program.path.filename() == names[i] || (is_alone && result.programs.size() == 1);
      });
      if (found != result.programs.end() && !(is_alone && result.failure)) {
        executable.built = Step::yes;
        executable.path = found->path;
      } else {
        executable.built = Step::no;
        executable.problem = result.failure ? "the port does not build"
                                            : fmt::format("the port has no program '{}'", names[i]);
      }
    }
    return std::move(executables_);
  }

  const Context& context_;
  const PortPlan& plan_;
  const run::Workspace workspace_;
  const fs::path port_;
  Executables executables_;
};

}  // namespace

std::vector<PortPlan> choose_ports(const Options& options) {
  std::vector<PortPlan> plans;
  for (const std::string& name :
       options.targets.empty() ? std::vector<std::string>{"all"} : options.targets) {
    for (const migrate::Target& target : migrate::resolve_targets(name)) {
      PortPlan plan{std::string(target.name)};
      if (!options.port.empty()) plan.folder = find_port(plan.target, options.port);
      if (!options.port.empty() && plan.folder.empty()) {
        if (name == "all") continue;
        throw Error(fmt::format("'{}' holds no {} port", options.port.string(), name));
      }
      if (std::ranges::count(plans, plan.target, &PortPlan::target) == 0) plans.push_back(std::move(plan));
    }
  }
  if (plans.empty()) {
    throw Error(fmt::format(
        "'{}' holds no port; give the output of 'crosswarp migrate', or one target's folder in it",
        options.port.string()));
  }
  return plans;
}

fs::path input_of_port(const fs::path& port) {
  const fs::path folder = normal_path(port);
  const std::optional<fs::path> file =
      first_existing({folder / "migration-report.json", folder.parent_path() / "migration-report.json"});
  const auto report = nlohmann::json::parse(file ? read_file(*file) : "", nullptr, false);
  const auto has_text = [&](const char* key) { return report.contains(key) && report[key].is_string(); };
  if (!has_text("input") || !has_text("output"))
    throw Error(
        fmt::format("no migration-report.json says what '{}' is a port of; give that path", port.string()));

  // Its paths start from where migrate ran: some folder above the output, or else this one.
  fs::path input = report["input"].get<std::string>();
  const fs::path output = report["output"].get<std::string>();
  for (fs::path start = file->parent_path(); output.is_relative() && start.has_relative_path();) {
    start = start.parent_path();
    if (normal_path(start / output) == file->parent_path()) return start / input;
  }
  return input;
}

void find_route(PortPlan& plan, const run::Machine& machine, unsigned lanes) {
  plan.obstacle = run::obstacle_for(plan.target, machine);
  if (plan.obstacle) {
    // An OpenCL port builds without a driver.
    if (plan.target == "opencl") plan.route = run::Route{plan.target, "another machine"};
  } else if (plan.target == "hip" && machine.amd_gpus.empty()) {
    plan.route = run::simulator(lanes);
    plan.route->device += fmt::format(", with {} lanes", lanes);
  } else {
    plan.route = run::routes_for(plan.target, machine).front();
  }
  if (const auto lack = plan.route ? run::missing_build_tool(*plan.route) : std::nullopt) {
    plan.obstacle = lack;
    plan.route.reset();
  }
}

Executables build_ports(const Context& context, const PortPlan& plan) {
  return PortBuilder(context, plan).build();
}

}  // namespace crosswarp::verify
