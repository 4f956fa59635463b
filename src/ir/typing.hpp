#pragma once

#include "ir/expression.hpp"

namespace crosswarp::ir {

/// Whether the node has the operands that its operation takes, and the type that follows from them. The
/// operands themselves are not looked into.
bool is_well_typed(const Expr& node);

}  // namespace crosswarp::ir
