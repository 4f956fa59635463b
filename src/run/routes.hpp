#pragma once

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
};

/// The routes to try, best first: for the target, or for any if it is empty. Throws Error if there are none.
std::vector<Route> routes_for(const std::string& target, const Machine& machine);

}  // namespace crosswarp::run
