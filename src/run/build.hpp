#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/routes.hpp"
#include "run/run.hpp"

namespace crosswarp::run {

struct BuildResult {
  std::vector<Program> programs;       ///< Those that this build made or found up to date, even if it failed.
  std::optional<std::string> failure;  ///< What the build tool printed, if it failed.
};

/// Why this machine cannot build the route's ports, if it cannot.
std::optional<std::string> missing_build_tool(const Route& route);

/// Builds all that it can of the port in WORKSPACE/TARGET, in a folder beside it.
BuildResult build_port(const Route& route, const fs::path& workspace, unsigned jobs);

}  // namespace crosswarp::run
