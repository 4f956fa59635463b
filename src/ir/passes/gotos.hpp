#pragma once

#include "ir/module.hpp"

namespace crosswarp::ir {

bool has_gotos(const Function& function);

/// Whether its gotos may give a loop a second entry.
bool may_be_irreducible(const Function& function);

/// Replaces the function's gotos and labels with branches, loops and flags.
void structure_gotos(Module& module, Function& function);

}  // namespace crosswarp::ir
