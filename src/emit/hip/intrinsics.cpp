#include "emit/hip/printer.hpp"

namespace crosswarp::emit::hip {

c::Code Printer::intrinsic(const ir::Expr& node) {
  using ir::Intrinsic;
  if (node.is(Intrinsic::ballot) || node.is(Intrinsic::warp_barrier)) return runtime_call(node, "warp.h");
  // A wavefront runs in step, so this needs no mask.
  if (node.is(Intrinsic::shuffle)) {
    return c::called("__shfl",
                     {expression(node.operands[1]), assigned(node.operands[2]), assigned(node.operands[3])});
  }
  // HIP's gives an unsigned count.
  if (node.is(Intrinsic::popcount)) return c::prefixed("(int)", cuda::Printer::intrinsic(node));
  return cuda::Printer::intrinsic(node);
}

}  // namespace crosswarp::emit::hip
