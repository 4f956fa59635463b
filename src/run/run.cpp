#include "run/run.hpp"

#include <fmt/format.h>

#include "migrate/migrate.hpp"
#include "report/terminal.hpp"
#include "run/build.hpp"
#include "run/workspace.hpp"
#include "support/error.hpp"

namespace crosswarp::run {
namespace {

void require_one_program(const report::Report& report) {
  if (report.programs.empty())
    throw Error(fmt::format("'{}' has no main function to run", report.input.string()));
  if (report.programs.size() > 1) {
    throw Error(
        fmt::format("'{}' holds several programs ({}); give the file or folder of one, or use --filter",
                    report.input.string(), fmt::join(report.programs, ", ")));
  }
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

}  // namespace

std::optional<Program> prepare(Options options, const Log& log) {
  const migrate::InputOptions given = options.input;
  options.input.discovery.input = normal_path(given.discovery.input);
  const Workspace workspace(options);
  if (std::optional<Program> program = workspace.current_program()) return program;

  const std::vector<Route> routes = routes_for(options.target, survey_machine());
  for (const Route& route : routes) {
    if (const std::optional<std::string> lack = missing_build_tool(route)) throw Error(*lack);
    const bool has_fallback = &route != &routes.back();
    const report::Report report = migrate::migrate(
        {.input = given, .output = workspace.folder(), .target = route.target, .force = true});
    const bool is_refused = report.count(Severity::error) != 0;
    log(is_refused && has_fallback ? first_refusal(report, route) : report::format_diagnostics(report));
    if (is_refused) continue;

    require_one_program(report);
    log(fmt::format("crosswarp: building the {} port for {}\n", route.target, route.device));
    const BuildResult build = build_port(route, workspace.folder(), given.jobs);
    if (build.failure || build.programs.empty()) {
      log(fmt::format("{}crosswarp: the port in {} did not build\n", build.failure.value_or(""),
                      (workspace.folder() / route.target).string()));
      continue;
    }
    workspace.remember(build.programs.front(), report.sources());
    return build.programs.front();
  }
  return std::nullopt;
}

}  // namespace crosswarp::run
