#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/machine.hpp"

namespace crosswarp::run {

/// One way to run a program here.
struct Route {
  std::string target;
  std::string device;  ///< For the user: "the CPU simulator".
  std::vector<std::string> cmake_options;
  /// For a port that Cargo builds: the command, without its paths.
  std::vector<std::string> cargo_command;
  std::string variant;  ///< Tells apart the builds of one port that are kept side by side.

  [[nodiscard]] std::string name() const { return variant.empty() ? target : target + "-" + variant; }
};

/// HIP in the CPU simulator, with wavefronts of 32 or 64 lanes.
Route simulator(unsigned lanes);

/// Why nothing here can run the target's ports, if so.
std::optional<std::string> obstacle_for(const std::string& target, const Machine& machine);

/// The routes to try, best first: for the target, or for any if it is empty. Throws Error if there are none.
std::vector<Route> routes_for(const std::string& target, const Machine& machine);

}  // namespace crosswarp::run
