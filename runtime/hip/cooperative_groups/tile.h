// Tiles: runs of a block's threads whose length is a power of two known at compile time.
#pragma once

#include "coalesced.h"

namespace crosswarp {
namespace groups {
namespace details {

template <unsigned Size>
class TileOfLanes : public LaneGroup<true> {
 public:
  __device__ __forceinline__ explicit TileOfLanes(Part part = {0, 1}) : LaneGroup(own_mask(), part) {}

  __device__ __forceinline__ static unsigned thread_rank() { return lanes::self() % Size; }
  __host__ __device__ static constexpr unsigned num_threads() { return Size; }
  __host__ __device__ static constexpr unsigned size() { return Size; }
  __device__ __forceinline__ static void sync() { lanes::sync(own_mask()); }

  template <class Value>
  __device__ __forceinline__ Value shfl(CW_MAYBE_UNSET Value value, int rank) const {
    return lanes::shuffle(own_mask(), value, lanes::indexed(rank, Size));
  }

  template <class Value>
  __device__ __forceinline__ Value shfl_up(CW_MAYBE_UNSET Value value, unsigned delta) const {
    return lanes::shuffle(own_mask(), value, lanes::up(delta, Size));
  }

  template <class Value>
  __device__ __forceinline__ Value shfl_down(CW_MAYBE_UNSET Value value, unsigned delta) const {
    return lanes::shuffle(own_mask(), value, lanes::down(delta, Size));
  }

  template <class Value>
  __device__ __forceinline__ Value shfl_xor(CW_MAYBE_UNSET Value value, unsigned bits) const {
    return lanes::shuffle(own_mask(), value, lanes::across(bits, Size));
  }

  template <class Parent>
  __device__ __forceinline__ static void set_up(const Parent&) {}

 private:
  __device__ __forceinline__ static unsigned own_mask() { return lanes::segment_mask(Size); }
};

// AMD GPUs have no barrier for a part of a block, so these tiles count arrivals in shared memory. They are
// made of whole wavefronts, which can wait for each other.
template <unsigned Size>
class TileOfWarps : public Part {
 public:
  static constexpr unsigned warps = Size / 32;

  __device__ __forceinline__ explicit TileOfWarps(Part part) : Part(part) {}

  __device__ __forceinline__ static unsigned thread_rank() { return rank_in_block() % Size; }
  __host__ __device__ static constexpr unsigned num_threads() { return Size; }
  __host__ __device__ static constexpr unsigned size() { return Size; }

  __device__ static void sync() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    lanes::sync(lanes::everyone);
    unsigned ticket = 0;
    if (lanes::self() == 0) {
      ticket = __hip_atomic_fetch_add(&arrivals(), 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    }
    const unsigned round = lanes::shuffle(lanes::everyone, ticket, 0) / warps;
    while (__hip_atomic_load(&arrivals(), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) / warps == round) {
      __builtin_amdgcn_s_sleep(1);
    }
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  }

  template <class Value>
  __device__ __forceinline__ Value shfl(CW_MAYBE_UNSET Value value, unsigned rank) const {
    return from_warp(rank % Size / 32, value, rank % 32);
  }

  __device__ __forceinline__ int any(int predicate) const {
    const unsigned votes = from_warp(lanes::self() % warps, lanes::vote(lanes::everyone, predicate), 0);
    return lanes::vote(lanes::everyone, votes) != 0;
  }

  __device__ __forceinline__ int all(int predicate) const { return !any(!predicate); }

  // Each warp offers the value of its lane `giver`; each thread takes the offer of one of the tile's warps.
  template <class Value>
  __device__ static Value from_warp(unsigned warp, CW_MAYBE_UNSET Value value, unsigned giver) {
    __shared__ int offers[1024 / 32][lanes::Words<Value>::count];
    if (lanes::self() == giver) __builtin_memcpy(offers[rank_in_block() / 32], &value, sizeof value);
    sync();
    __builtin_memcpy(static_cast<void*>(&value), offers[rank_in_block() / Size * warps + warp], sizeof value);
    sync();
    return value;
  }

  template <class Parent>
  __device__ __forceinline__ static void set_up(const Parent& parent) {
    parent.sync();
    if (thread_rank() == 0) arrivals() = 0;
    parent.sync();
  }

 private:
  __device__ __forceinline__ static unsigned& arrivals() {
    __shared__ unsigned of_tile[1024 / Size];
    return of_tile[rank_in_block() / Size];
  }
};

template <unsigned Size>
using Tile = std::conditional_t<Size <= 32, TileOfLanes<Size>, TileOfWarps<Size>>;

}  // namespace details

template <unsigned Size, class Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public details::Tile<Size> {
  static_assert(Size > 0 && Size <= 1024 && (Size & (Size - 1)) == 0,
                "a tile's size is a power of two up to 1024");

 public:
  __device__ __forceinline__ explicit thread_block_tile(details::Part part) : details::Tile<Size>(part) {}
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size> {
 public:
  __device__ __forceinline__ thread_block_tile()
      : thread_block_tile<Size>({meta_group_rank(), meta_group_size()}) {}

  __device__ __forceinline__ static unsigned meta_group_rank() { return Parent::thread_rank() / Size; }
  __device__ __forceinline__ static unsigned meta_group_size() { return (Parent::size() + Size - 1) / Size; }
};

template <unsigned Size, class Parent>
__device__ __forceinline__ thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  details::Tile<Size>::set_up(parent);
  return {};
}

__device__ __forceinline__ thread_block_tile<1> this_thread() {
  return thread_block_tile<1>(details::Part(0, 1));
}

}  // namespace groups
}  // namespace crosswarp
