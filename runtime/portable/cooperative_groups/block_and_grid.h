// The groups that a launch makes, and the base class through which any group can be passed.
#pragma once

#include "waiting.h"

namespace crosswarp {
namespace groups {
namespace details {

enum class Extent { lanes, block, grid };

CW_DEVICE unsigned long long block_count() {
  return 1ull * cw::grid_size(0) * cw::grid_size(1) * cw::grid_size(2);
}

CW_DEVICE unsigned long long rank_of_block() {
  return (1ull * cw::block_index(2) * cw::grid_size(1) + cw::block_index(1)) * cw::grid_size(0) +
         cw::block_index(0);
}

}  // namespace details

class thread_group {
 public:
  CW_DEVICE unsigned long long size() const { return num_threads(); }

  CW_DEVICE unsigned long long num_threads() const {
    if (extent_ == details::Extent::lanes) return cw::popcount(mask_);
    return (extent_ == details::Extent::grid ? details::block_count() : 1) * lanes::threads_in_block();
  }

  CW_DEVICE unsigned long long thread_rank() const {
    if (extent_ == details::Extent::lanes) return cw::popcount(mask_ & lanes::below());
    const unsigned long long block = extent_ == details::Extent::grid ? details::rank_of_block() : 0;
    return block * lanes::threads_in_block() + lanes::rank_in_block();
  }

  CW_DEVICE void sync() const {
    if (extent_ == details::Extent::lanes) return cw::warp_barrier(mask_);
    if (extent_ == details::Extent::block) return cw::barrier();
    details::sync_grid();
  }

  // The lanes of this thread's warp that belong to the group.
  CW_DEVICE unsigned lane_mask() const { return mask_; }

 protected:
  CW_DEVICE thread_group(details::Extent extent, unsigned mask) : extent_(extent), mask_(mask) {}

 private:
  details::Extent extent_;
  unsigned mask_;
};

// In the two groups below, arriving at a barrier does nothing and waiting is the whole barrier.

class thread_block : public thread_group {
 public:
  struct arrival_token {};

  CW_DEVICE thread_block()
      : thread_group(details::Extent::block,
                     lanes::first(lanes::threads_in_block() - (thread_rank() & ~31))) {}

  CW_DEVICE static void sync() { cw::barrier(); }
  CW_DEVICE arrival_token barrier_arrive() const { return {}; }
  CW_DEVICE void barrier_wait(arrival_token&&) const { sync(); }

  CW_DEVICE static unsigned thread_rank() { return lanes::rank_in_block(); }
  CW_DEVICE static unsigned num_threads() { return lanes::threads_in_block(); }
  CW_DEVICE static unsigned size() { return num_threads(); }
  CW_DEVICE static dim3 group_index() { return {cw::block_index(0), cw::block_index(1), cw::block_index(2)}; }
  CW_DEVICE static dim3 thread_index() {
    return {cw::thread_index(0), cw::thread_index(1), cw::thread_index(2)};
  }
  CW_DEVICE static dim3 dim_threads() { return {cw::block_size(0), cw::block_size(1), cw::block_size(2)}; }
  CW_DEVICE static dim3 group_dim() { return dim_threads(); }
};

class grid_group : public thread_group {
 public:
  using arrival_token = unsigned;

  CW_DEVICE grid_group() : thread_group(details::Extent::grid, thread_block().lane_mask()) {}

  CW_DEVICE bool is_valid() const { return details::can_sync_grid(); }
  CW_GRID_BARRIER CW_DEVICE void sync() const { details::sync_grid(); }
  CW_DEVICE arrival_token barrier_arrive() const { return 0; }
  CW_GRID_BARRIER CW_DEVICE void barrier_wait(arrival_token&&) const { details::sync_grid(); }

  CW_DEVICE static unsigned long long block_rank() { return details::rank_of_block(); }
  CW_DEVICE static unsigned long long num_blocks() { return details::block_count(); }
  CW_DEVICE static unsigned long long num_threads() { return num_blocks() * thread_block::size(); }
  CW_DEVICE static unsigned long long size() { return num_threads(); }
  CW_DEVICE static dim3 block_index() { return thread_block::group_index(); }
  CW_DEVICE static dim3 dim_blocks() { return {cw::grid_size(0), cw::grid_size(1), cw::grid_size(2)}; }
  CW_DEVICE static dim3 group_dim() { return dim_blocks(); }

  CW_DEVICE static unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }

  CW_DEVICE static dim3 dim_threads() {
    return {cw::grid_size(0) * cw::block_size(0), cw::grid_size(1) * cw::block_size(1),
            cw::grid_size(2) * cw::block_size(2)};
  }

  CW_DEVICE static dim3 thread_index() {
    return {cw::block_index(0) * cw::block_size(0) + cw::thread_index(0),
            cw::block_index(1) * cw::block_size(1) + cw::thread_index(1),
            cw::block_index(2) * cw::block_size(2) + cw::thread_index(2)};
  }
};

// Empty, because tiles of several warps bring their own shared memory.
template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};

CW_DEVICE grid_group this_grid() { return {}; }
CW_DEVICE thread_block this_thread_block() { return {}; }

template <unsigned MaxBlockSize>
CW_DEVICE thread_block this_thread_block(block_tile_memory<MaxBlockSize>&) {
  return {};
}

}  // namespace groups
}  // namespace crosswarp
