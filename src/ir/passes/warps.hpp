#pragma once

#include <set>
#include <vector>

#include "ir/module.hpp"

namespace crosswarp::ir {

/// A statement at which lanes talk through volatile shared memory, with no barrier to order them.
struct WarpOrdering {
  const Stmt* statement = nullptr;
  bool waits_for_value = false;  ///< It is an assignment, and all lanes must read before any writes.
  bool waits_after = false;
};

struct WarpUse {
  std::vector<WarpOrdering> orderings;  ///< In the order of the statements.
  std::set<const Function*> kernels;    ///< Those that reach an ordering or an intrinsic of warps.
};

WarpUse find_warp_use(const Module& module);

/// Where the lanes of a warp talk through volatile shared memory, orders their accesses with `warp_step` and
/// `in_step`. Returns the kernels that use warps, in this way or by an intrinsic.
std::set<const Function*> order_warps(Module& module);

}  // namespace crosswarp::ir
