// The groups that a launch makes, and the base class through which any group can be passed.
#pragma once

#include "../lanes.h"

namespace crosswarp {
namespace groups {
namespace details {

enum class Extent { lanes, block, grid };

__device__ __forceinline__ unsigned block_size() { return blockDim.x * blockDim.y * blockDim.z; }

__device__ __forceinline__ unsigned rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ __forceinline__ unsigned long long block_count() {
  return 1ull * gridDim.x * gridDim.y * gridDim.z;
}

__device__ __forceinline__ unsigned long long rank_of_block() {
  return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

}  // namespace details

class thread_group {
 public:
  __device__ __forceinline__ unsigned long long size() const { return num_threads(); }

  __device__ __forceinline__ unsigned long long num_threads() const {
    if (extent_ == details::Extent::lanes) return __builtin_popcount(mask_);
    return (extent_ == details::Extent::grid ? details::block_count() : 1) * details::block_size();
  }

  __device__ __forceinline__ unsigned long long thread_rank() const {
    if (extent_ == details::Extent::lanes) return __builtin_popcount(mask_ & lanes::below());
    const unsigned long long block = extent_ == details::Extent::grid ? details::rank_of_block() : 0;
    return block * details::block_size() + details::rank_in_block();
  }

  __device__ __forceinline__ void sync() const {
    if (extent_ == details::Extent::lanes) return lanes::sync(mask_);
    if (extent_ == details::Extent::block) return __syncthreads();
    __ockl_grid_sync();
  }

  // The lanes of this thread's warp that belong to the group.
  __device__ __forceinline__ unsigned lane_mask() const { return mask_; }

 protected:
  __device__ __forceinline__ thread_group(details::Extent extent, unsigned mask)
      : extent_(extent), mask_(mask) {}

 private:
  details::Extent extent_;
  unsigned mask_;
};

// In the two groups below, arriving at a barrier does nothing and waiting is the whole barrier.

class thread_block : public thread_group {
 public:
  struct arrival_token {};

  __device__ __forceinline__ thread_block()
      : thread_group(details::Extent::block, lanes::first(details::block_size() - (thread_rank() & ~31))) {}

  __device__ __forceinline__ static void sync() { __syncthreads(); }
  __device__ __forceinline__ arrival_token barrier_arrive() const { return {}; }
  __device__ __forceinline__ void barrier_wait(arrival_token&&) const { sync(); }

  __device__ __forceinline__ static unsigned thread_rank() { return details::rank_in_block(); }
  __device__ __forceinline__ static unsigned num_threads() { return details::block_size(); }
  __device__ __forceinline__ static unsigned size() { return num_threads(); }
  __device__ __forceinline__ static dim3 group_index() { return {blockIdx.x, blockIdx.y, blockIdx.z}; }
  __device__ __forceinline__ static dim3 thread_index() { return {threadIdx.x, threadIdx.y, threadIdx.z}; }
  __device__ __forceinline__ static dim3 dim_threads() { return {blockDim.x, blockDim.y, blockDim.z}; }
  __device__ __forceinline__ static dim3 group_dim() { return dim_threads(); }
};

class grid_group : public thread_group {
 public:
  using arrival_token = unsigned;

  __device__ __forceinline__ grid_group() : thread_group(details::Extent::grid, thread_block().lane_mask()) {}

  __device__ __forceinline__ bool is_valid() const { return __ockl_grid_is_valid(); }
  __device__ __forceinline__ arrival_token barrier_arrive() const { return 0; }
  __device__ __forceinline__ void barrier_wait(arrival_token&&) const { sync(); }

  __device__ __forceinline__ static unsigned long long block_rank() { return details::rank_of_block(); }
  __device__ __forceinline__ static unsigned long long num_blocks() { return details::block_count(); }
  __device__ __forceinline__ static unsigned long long num_threads() {
    return num_blocks() * thread_block::size();
  }
  __device__ __forceinline__ static unsigned long long size() { return num_threads(); }
  __device__ __forceinline__ static dim3 block_index() { return thread_block::group_index(); }
  __device__ __forceinline__ static dim3 dim_blocks() { return {gridDim.x, gridDim.y, gridDim.z}; }
  __device__ __forceinline__ static dim3 group_dim() { return dim_blocks(); }

  __device__ __forceinline__ static unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }

  __device__ __forceinline__ static dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z};
  }

  __device__ __forceinline__ static dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }
};

// Empty, because tiles of several warps bring their own shared memory.
template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};

__device__ __forceinline__ grid_group this_grid() { return {}; }
__device__ __forceinline__ thread_block this_thread_block() { return {}; }

template <unsigned MaxBlockSize>
__device__ __forceinline__ thread_block this_thread_block(block_tile_memory<MaxBlockSize>&) {
  return {};
}

}  // namespace groups
}  // namespace crosswarp
