#pragma once

#include "ir/module.hpp"

namespace crosswarp::ir {

bool has_gotos(const Function& function);

/// Replaces the function's gotos and labels with branches, loops and flags.
void structure_gotos(Module& module, Function& function);

}  // namespace crosswarp::ir
