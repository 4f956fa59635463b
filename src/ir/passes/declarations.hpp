#pragma once

#include "ir/passes/places.hpp"

/// Moves declarations away from where their variables get their values.
namespace crosswarp::ir {

/// Turns a declaration that has a value into a statement that stores it. The caller declares the variable.
void store_instead(Module& module, Stmt& declaration);

/// Declares these locals first in the function, with no value. None may have one in a loop's setup.
void declare_first(Module& module, Function& function, const VariableSet& locals);

}  // namespace crosswarp::ir
