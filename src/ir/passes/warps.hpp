#pragma once

#include <set>

#include "ir/module.hpp"

namespace crosswarp::ir {

/// Where the lanes of a warp talk through volatile shared memory, orders their accesses with `warp_step` and
/// `in_step`. Returns the kernels that use warps, in this way or by an intrinsic.
std::set<const Function*> order_warps(Module& module);

}  // namespace crosswarp::ir
