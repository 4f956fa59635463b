// Warps of 32 lanes on wavefronts of 32 or 64. Each half of a 64-lane wavefront is one warp.
#pragma once

#include "portable/lane_masks.h"

#ifdef CW_SIMULATOR
extern "C" __device__ void __cw_sim_meet(unsigned long long wavefront_mask);
extern "C" __device__ void __cw_sim_part();
extern "C" __device__ void __cw_sim_sync(unsigned long long wavefront_mask);
#endif

namespace crosswarp {
namespace lanes {

// The wavefront's lane at which this thread's warp starts.
__device__ __forceinline__ unsigned warp_start() { return __lane_id() & 32; }

__device__ __forceinline__ unsigned own_half(unsigned long long wavefront_mask) {
  return static_cast<unsigned>(wavefront_mask >> warp_start());
}

// The lanes of this warp that are running and for which `predicate` holds.
__device__ __forceinline__ unsigned where(bool predicate) {
  return own_half(__builtin_amdgcn_ballot_w64(predicate));
}

// Holds the lanes of a mask together for as long as it lives. A GPU's lanes run in step by themselves.
struct Meeting {
#ifdef CW_SIMULATOR
  __device__ __forceinline__ explicit Meeting(unsigned mask) {
    __cw_sim_meet(static_cast<unsigned long long>(mask) << warp_start());
  }
  __device__ __forceinline__ ~Meeting() { __cw_sim_part(); }
#else
  __device__ __forceinline__ explicit Meeting(unsigned) {}
#endif
  Meeting(const Meeting&) = delete;
};

// Orders the memory accesses of the lanes of a mask.
__device__ __forceinline__ void sync(__attribute__((unused)) unsigned mask) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
#ifdef CW_SIMULATOR
  __cw_sim_sync(static_cast<unsigned long long>(mask) << warp_start());
#else
  __builtin_amdgcn_wave_barrier();
#endif
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// The value that another lane of this warp holds.
template <class Value>
__device__ __forceinline__ Value read(CW_MAYBE_UNSET Value value, unsigned lane) {
  Words<Value> bits(value);
#pragma unroll
  for (int& word : bits.word) word = __builtin_amdgcn_ds_bpermute((warp_start() + lane) * 4, word);
  __builtin_memcpy(static_cast<void*>(&value), bits.word, sizeof value);
  return value;
}

template <class Value>
__device__ __forceinline__ Value shuffle(unsigned mask, CW_MAYBE_UNSET Value value, unsigned lane) {
  const Meeting meeting(mask);
  return lanes::read(value, lane);
}

// The lane that each kind of shuffle reads, in segments of `width` lanes. As on NVIDIA's GPUs, only five bits
// of the operand count, and a lane whose source is out of range reads itself.
__device__ __forceinline__ unsigned indexed(unsigned index, int width) {
  return segment_first(width) | (index & 31 & ~segment_bits(width));
}

__device__ __forceinline__ unsigned up(unsigned delta, int width) {
  return self() >= segment_first(width) + (delta & 31) ? self() - (delta & 31) : self();
}

__device__ __forceinline__ unsigned down(unsigned delta, int width) {
  const unsigned source = self() + (delta & 31);
  return source <= segment_last(width) ? source : self();
}

__device__ __forceinline__ unsigned across(unsigned bits, int width) {
  const unsigned source = self() ^ (bits & 31);
  return source <= segment_last(width) ? source : self();
}

#define CW_SHUFFLE(NAME, SOURCE)                                                                     \
  template <class Value>                                                                             \
  __device__ __forceinline__ Value NAME(unsigned mask, CW_MAYBE_UNSET Value value, unsigned operand, \
                                        int width) {                                                 \
    return lanes::shuffle(mask, value, SOURCE(operand, width));                                      \
  }
CW_SHUFFLE(shuffle, indexed)
CW_SHUFFLE(shuffle_up, up)
CW_SHUFFLE(shuffle_down, down)
CW_SHUFFLE(shuffle_xor, across)
#undef CW_SHUFFLE

__device__ __forceinline__ unsigned vote(unsigned mask, bool predicate) {
  const Meeting meeting(mask);
  return where(predicate) & mask;
}

// The running lanes of the wavefront whose value has the same bits as that of `wavefront_lane`.
template <class Value>
__device__ __forceinline__ unsigned long long equal_to_lane(const Words<Value>& bits, int wavefront_lane) {
  bool equal = true;
#pragma unroll
  for (const int word : bits.word) equal &= word == __builtin_amdgcn_readlane(word, wavefront_lane);
  return __builtin_amdgcn_ballot_w64(equal);
}

// The lanes of the mask whose value has the same bits as this lane's. The whole wavefront takes one turn of
// the loop for each distinct value, which keeps the loop on the scalar unit.
template <class Value>
__device__ __forceinline__ unsigned match(unsigned mask, Value value) {
  const Meeting meeting(mask);
  const Words<Value> bits(value);
  unsigned peers = 0;
  for (unsigned long long rest = __builtin_amdgcn_ballot_w64(true); rest != 0;) {
    const unsigned long long equal = lanes::equal_to_lane(bits, __builtin_ctzll(rest));
    if (equal >> __lane_id() & 1) peers = own_half(equal);
    rest &= ~equal;
  }
  return peers & mask;
}

// The running lanes of the mask if all of them hold the same bits, or else none.
template <class Value>
__device__ __forceinline__ unsigned match_all(unsigned mask, Value value) {
  const Meeting meeting(mask);
  const unsigned members = where(true) & mask;
  const Words<Value> bits(value);
  bool differs = false;
#pragma unroll
  for (const int word : bits.word) differs |= word != lanes::read(word, lowest(members));
  return (where(differs) & mask) == 0 ? members : 0;
}

// Combines the values of the mask's running lanes with an associative and commutative operation.
template <class Value, class Operation>
__device__ __forceinline__ Value reduce(unsigned mask, Value value, Operation combine) {
  const Meeting meeting(mask);
  const unsigned members = where(true) & mask;
  if (members == everyone) {
#pragma unroll
    for (unsigned distance = 16; distance > 0; distance /= 2) {
      value = combine(value, lanes::read(value, self() ^ distance));
    }
    return value;
  }
  Value total = lanes::read(value, lowest(members));
  for (unsigned rest = members & (members - 1); rest != 0; rest &= rest - 1) {
    total = combine(total, lanes::read(value, lowest(rest)));
  }
  return total;
}

}  // namespace lanes
}  // namespace crosswarp

// The primitives that need the above.
namespace cw {

CW_DEVICE unsigned active_mask() { return crosswarp::lanes::where(true); }
CW_DEVICE void warp_barrier(unsigned mask) { crosswarp::lanes::sync(mask); }
CW_DEVICE unsigned ballot(unsigned mask, bool predicate) { return crosswarp::lanes::vote(mask, predicate); }

// HIP's own barriers that count rely on the first lane of each wavefront, which may have returned.
__device__ inline int barrier_count(bool predicate) {
  __shared__ int total;
  total = 0;
  __syncthreads();
  const unsigned voters = crosswarp::lanes::where(predicate);
  if (predicate && lane_index() == crosswarp::lanes::lowest(voters)) {
    __hip_atomic_fetch_add(&total, popcount(voters), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  }
  __syncthreads();
  const int count = total;
  __syncthreads();
  return count;
}

}  // namespace cw
