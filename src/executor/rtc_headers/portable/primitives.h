// The few of runtime/portable/primitives.h that the warp layer uses. That header needs the C++ library, which
// hipRTC cannot include.
#pragma once

#include "portable/config.h"

namespace cw {

CW_DEVICE unsigned thread_index(unsigned axis) {
  return axis == 0 ? unsigned(threadIdx.x) : axis == 1 ? unsigned(threadIdx.y) : unsigned(threadIdx.z);
}

CW_DEVICE unsigned block_size(unsigned axis) {
  return axis == 0 ? unsigned(blockDim.x) : axis == 1 ? unsigned(blockDim.y) : unsigned(blockDim.z);
}

CW_DEVICE unsigned lane_index() { return __lane_id() & 31; }
CW_DEVICE int popcount(unsigned bits) { return __builtin_popcount(bits); }
CW_DEVICE int leading_zeros(unsigned bits) { return bits == 0 ? 32 : __builtin_clz(bits); }

}  // namespace cw
