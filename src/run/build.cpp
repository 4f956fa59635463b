#include "run/build.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "support/process.hpp"

namespace crosswarp::run {
namespace {

using Command = std::vector<std::string>;

std::optional<std::string> failure_of(const Command& command) {
  const ProcessResult result = run_process(command);
  return result.exit_code != 0 ? std::optional(result.out + result.err) : std::nullopt;
}

std::optional<std::string> build_with_cargo(const Route& route, const fs::path& workspace,
                                            const fs::path& folder, unsigned jobs) {
  Command command = route.cargo_command;
  command.insert(command.end(), {"--manifest-path", workspace / route.target / "Cargo.toml", "--target-dir",
                                 folder, "--keep-going"});
  if (jobs != 0) command.push_back(fmt::format("-j{}", jobs));
  return failure_of(command);
}

std::optional<std::string> build_with_cmake(const Route& route, const fs::path& workspace,
                                            const fs::path& folder, unsigned jobs) {
  Command configure = {"cmake", "-S", workspace / route.target, "-B", folder, "--log-level=WARNING"};
  configure.insert(configure.end(), route.cmake_options.begin(), route.cmake_options.end());
  if (!fs::exists(folder) && find_program("ninja")) configure.emplace_back("-GNinja");
  // With paths relative to the workspace, ccache compiles the ports' runtime once for all programs.
  configure.push_back(
      fmt::format("-DCMAKE_CXX_COMPILER_LAUNCHER={}", find_program("ccache").value_or("").string()));
  if (std::optional<std::string> failure = failure_of(configure)) {
    fs::remove_all(folder);  // It would remember what it failed to find.
    return failure;
  }
  return failure_of({"cmake", "-E", "env", "CCACHE_BASEDIR=" + workspace.string(), "cmake", "--build", folder,
                     "-j",
                     std::to_string(jobs != 0 ? jobs : std::max(1U, std::thread::hardware_concurrency())),
                     "--", fs::exists(folder / "build.ninja") ? "-k0" : "-k"});
}

std::vector<fs::path> executables_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    if (entry.is_regular_file() && access(entry.path().c_str(), X_OK) == 0) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::optional<std::string> missing_build_tool(const Route& route) {
  if (!route.cargo_command.empty() || find_program("cmake")) return std::nullopt;
  return "ports are built with CMake, which was not found";
}

BuildResult build_port(const Route& route, const fs::path& workspace, unsigned jobs) {
  const bool uses_cargo = !route.cargo_command.empty();
  const fs::path folder = workspace / ("build-" + route.name());
  const fs::path programs = folder / (uses_cargo ? "release" : "bin");
  // A build that fails leaves the last good program, which must not pass for the new one.
  for (const fs::path& old : executables_in(programs)) fs::remove(old);

  BuildResult result{.failure =
                         (uses_cargo ? build_with_cargo : build_with_cmake)(route, workspace, folder, jobs)};
  for (const fs::path& path : executables_in(programs))
    result.programs.push_back({path, route.target, route.device});
  return result;
}

}  // namespace crosswarp::run
