#include "warp.h"

// Warps as wide as the wavefront, which runs in step.
__device__ inline unsigned cw_native_warp_size() { return warpSize; }
__device__ inline unsigned cw_native_lane_index() { return __lane_id(); }
__device__ inline void cw_native_warp_barrier(unsigned long long) { cw_warp_barrier(~0u); }

__device__ inline unsigned long long cw_native_ballot(unsigned long long lanes, bool predicate) {
  return __ballot(predicate) & lanes;
}

__device__ inline unsigned cw_native_shuffle(unsigned long long, unsigned word, unsigned source) {
  return __shfl(word, source);
}
