#pragma once

#include "ir/passes/convergence/plan.hpp"

namespace crosswarp::ir::convergence {

/// Takes apart the statements that the plan finds tangled: each barrier in them gets a statement of its own,
/// and a switch becomes branches. False if there was none. Otherwise the plan no longer holds.
bool untangle(Module& module, Plan& plan);

}  // namespace crosswarp::ir::convergence
