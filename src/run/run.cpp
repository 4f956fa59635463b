#include "run/run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "migrate/migrate.hpp"
#include "report/terminal.hpp"
#include "run/routes.hpp"
#include "run/workspace.hpp"
#include "support/error.hpp"
#include "support/process.hpp"

namespace crosswarp::run {
namespace {

using Command = std::vector<std::string>;

std::string only_program(const report::Report& report) {
  if (report.programs.size() == 1) return report.programs.front();
  if (report.programs.empty())
    throw Error(fmt::format("'{}' has no main function to run", report.input.string()));
  throw Error(fmt::format("'{}' holds several programs ({}); give the file or folder of one, or use --filter",
                          report.input.string(), fmt::join(report.programs, ", ")));
}

// Errors that name no target are in the input itself, and the last route reports those.
std::string first_refusal(const report::Report& report, const Route& route) {
  for (const auto& [source, file] : report.files) {
    for (const Diagnostic& diagnostic : file.diagnostics) {
      if (diagnostic.severity != Severity::error || diagnostic.target.empty()) continue;
      return fmt::format("crosswarp: not using {} on {}: {}:{}: {}\n", route.target, route.device,
                         report.shown(source), diagnostic.line, diagnostic.message);
    }
  }
  return "";
}

// Returns what Cargo printed, if it failed.
std::optional<std::string> build_with_cargo(const Route& route, const fs::path& workspace,
                                            const fs::path& folder, unsigned jobs) {
  Command command = route.cargo_command;
  command.insert(command.end(),
                 {"--manifest-path", workspace / route.target / "Cargo.toml", "--target-dir", folder});
  if (jobs != 0) command.push_back(fmt::format("-j{}", jobs));
  const ProcessResult result = run_process(command);
  return result.exit_code != 0 ? std::optional(result.out + result.err) : std::nullopt;
}

// Returns what CMake printed, if it failed.
std::optional<std::string> build_with_cmake(const Route& route, const fs::path& workspace,
                                            const fs::path& folder, unsigned jobs) {
  Command configure = {"cmake", "-S", workspace / route.target, "-B", folder, "--log-level=WARNING"};
  configure.insert(configure.end(), route.cmake_options.begin(), route.cmake_options.end());
  if (!fs::exists(folder) && find_program("ninja")) configure.emplace_back("-GNinja");
  // With paths relative to the workspace, ccache compiles the ports' runtime once for all programs.
  configure.push_back(
      fmt::format("-DCMAKE_CXX_COMPILER_LAUNCHER={}", find_program("ccache").value_or("").string()));
  const Command compile = {
      "cmake",
      "-E",
      "env",
      "CCACHE_BASEDIR=" + workspace.string(),
      "cmake",
      "--build",
      folder,
      "-j",
      std::to_string(jobs != 0 ? jobs : std::max(1U, std::thread::hardware_concurrency()))};

  if (const ProcessResult result = run_process(configure); result.exit_code != 0) {
    fs::remove_all(folder);  // It would remember what it failed to find.
    return result.out + result.err;
  }
  const ProcessResult result = run_process(compile);
  return result.exit_code != 0 ? std::optional(result.out + result.err) : std::nullopt;
}

std::vector<fs::path> sources_of(const report::Report& report) {
  std::vector<fs::path> sources;
  sources.reserve(report.files.size());
  for (const auto& [source, file] : report.files) sources.push_back(source);
  return sources;
}

}  // namespace

std::optional<Program> prepare(Options options, const Log& log) {
  const migrate::InputOptions given = options.input;
  options.input.discovery.input = normal_path(given.discovery.input);
  const Workspace workspace(options);
  if (std::optional<Program> program = workspace.current_program()) return program;

  const std::vector<Route> routes = routes_for(options.target, survey_machine());
  for (const Route& route : routes) {
    const bool uses_cargo = !route.cargo_command.empty();
    if (!uses_cargo && !find_program("cmake")) throw Error("ports are built with CMake, which was not found");
    const bool has_fallback = &route != &routes.back();
    const report::Report report = migrate::migrate(
        {.input = given, .output = workspace.folder(), .target = route.target, .force = true});
    const bool is_refused = report.count(Severity::error) != 0;
    log(is_refused && has_fallback ? first_refusal(report, route) : report::format_diagnostics(report));
    if (is_refused) continue;

    const fs::path folder = workspace.folder() / ("build-" + route.target);
    Program program{folder / (uses_cargo ? "release" : "bin") / only_program(report), route.target,
                    route.device};
    log(fmt::format("crosswarp: building the {} port for {}\n", route.target, route.device));
    const auto build = uses_cargo ? build_with_cargo : build_with_cmake;
    if (const auto failure = build(route, workspace.folder(), folder, given.jobs)) {
      log(fmt::format("{}crosswarp: the port in {} did not build\n", *failure,
                      (workspace.folder() / route.target).string()));
      continue;
    }
    workspace.remember(program, sources_of(report));
    return program;
  }
  return std::nullopt;
}

}  // namespace crosswarp::run
