// CUB's small warp functions. hipCUB's follow the width of the wavefront, and ignore masks and bounds.
#pragma once

#include "../lanes.h"
#include "../portable/implied_headers.h"

namespace crosswarp {

__device__ __forceinline__ unsigned LaneId() { return lanes::self(); }
__device__ __forceinline__ unsigned LaneMaskLt() { return lanes::below(); }
__device__ __forceinline__ unsigned LaneMaskLe() { return lanes::below() * 2 + 1; }
__device__ __forceinline__ unsigned LaneMaskGt() { return ~LaneMaskLe(); }
__device__ __forceinline__ unsigned LaneMaskGe() { return ~LaneMaskLt(); }

__device__ __forceinline__ unsigned WarpId() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) / 32;
}

// A warp holds several logical warps only where their width is a power of two.
__host__ __device__ constexpr int segment_width(int logical_lanes) {
  return (logical_lanes & (logical_lanes - 1)) == 0 ? logical_lanes : 32;
}

template <int Lanes, int Architecture = 0>
__host__ __device__ constexpr unsigned WarpMask(unsigned logical_warp) {
  return lanes::everyone >> (32 - Lanes) << (segment_width(Lanes) == 32 ? 0 : logical_warp * Lanes);
}

__device__ __forceinline__ void WARP_SYNC(unsigned mask) { lanes::sync(mask); }
__device__ __forceinline__ int WARP_BALLOT(int predicate, unsigned mask) {
  return lanes::vote(mask, predicate);
}
__device__ __forceinline__ int WARP_ANY(int predicate, unsigned mask) {
  return lanes::vote(mask, predicate) != 0;
}
__device__ __forceinline__ int WARP_ALL(int predicate, unsigned mask) { return !WARP_ANY(!predicate, mask); }

template <int Bits>
__device__ __forceinline__ unsigned MatchAny(unsigned label) {
  return lanes::match(lanes::where(true), label & lanes::first(Bits));
}

template <int Lanes, class Value>
__device__ __forceinline__ Value ShuffleIndex(CW_MAYBE_UNSET Value value, int lane, unsigned mask) {
  return lanes::shuffle(mask, value, lanes::indexed(lane, Lanes));
}

template <int Lanes, class Value>
__device__ __forceinline__ Value ShuffleUp(CW_MAYBE_UNSET Value value, int delta, int first, unsigned mask) {
  const unsigned source = lanes::up(delta, Lanes);
  return lanes::shuffle(mask, value, source >= lanes::indexed(first, Lanes) ? source : lanes::self());
}

template <int Lanes, class Value>
__device__ __forceinline__ Value ShuffleDown(CW_MAYBE_UNSET Value value, int delta, int last, unsigned mask) {
  const unsigned source = lanes::down(delta, Lanes);
  return lanes::shuffle(mask, value, source <= lanes::indexed(last, Lanes) ? source : lanes::self());
}

}  // namespace crosswarp
