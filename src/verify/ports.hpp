#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/routes.hpp"
#include "verify/context.hpp"

namespace crosswarp::verify {

/// One target's port, and how this machine builds and runs it.
struct PortPlan {
  std::string target;
  fs::path folder;                      ///< That of a port to take as it is; empty to translate the input.
  std::optional<run::Route> route;      ///< Empty if it cannot be built here.
  std::optional<std::string> obstacle;  ///< Why it cannot be run here.
};

/// A plan for each target that the options ask for, without its route. Throws Error for a target that does
/// not exist, or that the port's folder lacks.
std::vector<PortPlan> choose_ports(const Options& options);

/// The input that migrate's report, in or beside the port's folder, names. Throws Error if there is none.
fs::path input_of_port(const fs::path& port);

/// Gives the plan its route. Without an AMD GPU, HIP runs in the simulator with that many lanes.
void find_route(PortPlan& plan, const run::Machine& machine, unsigned lanes);

/// Translates and builds in the cache, with the recorder in. Logs diagnostics and build errors.
Executables build_ports(const Context& context, const PortPlan& plan);

}  // namespace crosswarp::verify
