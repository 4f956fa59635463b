// Tiles: runs of a block's threads whose length is a power of two known at compile time.
#pragma once

#include "coalesced.h"

namespace crosswarp {
namespace groups {
namespace details {

template <unsigned Size>
class TileOfLanes : public LaneGroup<true> {
 public:
  CW_DEVICE explicit TileOfLanes(Part part = {0, 1}) : LaneGroup(own_mask(), part) {}

  CW_DEVICE static unsigned thread_rank() { return lanes::self() % Size; }
  CW_HOST_DEVICE static constexpr unsigned num_threads() { return Size; }
  CW_HOST_DEVICE static constexpr unsigned size() { return Size; }
  CW_DEVICE static void sync() { cw::warp_barrier(own_mask()); }

  template <class Value>
  CW_DEVICE Value shfl(CW_MAYBE_UNSET Value value, int rank) const {
    return lanes::shuffle(own_mask(), value, rank, Size);
  }

  template <class Value>
  CW_DEVICE Value shfl_up(CW_MAYBE_UNSET Value value, unsigned delta) const {
    return lanes::shuffle_up(own_mask(), value, delta, Size);
  }

  template <class Value>
  CW_DEVICE Value shfl_down(CW_MAYBE_UNSET Value value, unsigned delta) const {
    return lanes::shuffle_down(own_mask(), value, delta, Size);
  }

  template <class Value>
  CW_DEVICE Value shfl_xor(CW_MAYBE_UNSET Value value, unsigned bits) const {
    return lanes::shuffle_xor(own_mask(), value, bits, Size);
  }

  template <class Parent>
  CW_DEVICE static void set_up(const Parent&) {}

 private:
  CW_DEVICE static unsigned own_mask() { return Size == 32 ? lanes::everyone : lanes::segment_mask(Size); }
};

template <unsigned Size>
class TileOfWarps : public Part {
 public:
  static constexpr unsigned warps = Size / 32;

  CW_DEVICE explicit TileOfWarps(Part part) : Part(part) {}

  CW_DEVICE static unsigned thread_rank() { return lanes::rank_in_block() % Size; }
  CW_HOST_DEVICE static constexpr unsigned num_threads() { return Size; }
  CW_HOST_DEVICE static constexpr unsigned size() { return Size; }

  CW_DEVICE static void sync() { WarpsBarrier<Size>::wait(); }

  template <class Value>
  CW_DEVICE Value shfl(CW_MAYBE_UNSET Value value, unsigned rank) const {
    return from_warp(rank % Size / 32, value, rank % 32);
  }

  CW_DEVICE int any(int predicate) const {
    const unsigned votes = from_warp(lanes::self() % warps, cw::ballot(lanes::everyone, predicate), 0);
    return cw::ballot(lanes::everyone, votes) != 0;
  }

  CW_DEVICE int all(int predicate) const { return !any(!predicate); }

  // Each warp offers the value of its lane `giver`; each thread takes the offer of one of the tile's warps.
  template <class Value>
  CW_DEVICE static Value from_warp(unsigned warp, CW_MAYBE_UNSET Value value, unsigned giver) {
    auto& offers = cw::block_storage<int[1024 / 32][lanes::Words<Value>::count], TileOfWarps>();
    if (lanes::self() == giver) __builtin_memcpy(offers[lanes::rank_in_block() / 32], &value, sizeof value);
    sync();
    __builtin_memcpy(static_cast<void*>(&value), offers[lanes::rank_in_block() / Size * warps + warp],
                     sizeof value);
    sync();
    return value;
  }

  template <class Parent>
  CW_DEVICE static void set_up(const Parent& parent) {
    WarpsBarrier<Size>::set_up(parent);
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
  CW_DEVICE explicit thread_block_tile(details::Part part) : details::Tile<Size>(part) {}
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size> {
 public:
  CW_DEVICE thread_block_tile() : thread_block_tile<Size>({meta_group_rank(), meta_group_size()}) {}

  CW_DEVICE static unsigned meta_group_rank() { return Parent::thread_rank() / Size; }
  CW_DEVICE static unsigned meta_group_size() { return (Parent::size() + Size - 1) / Size; }
};

template <unsigned Size, class Parent>
CW_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  details::Tile<Size>::set_up(parent);
  return {};
}

CW_DEVICE thread_block_tile<1> this_thread() { return thread_block_tile<1>(details::Part(0, 1)); }

}  // namespace groups
}  // namespace crosswarp
