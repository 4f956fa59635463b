// Cooperative groups: the groups, and the ways to divide them.
#ifndef _COOPERATIVE_GROUPS_H_
#define _COOPERATIVE_GROUPS_H_

#if defined(__cplusplus) && defined(__CUDACC__)

// Programs rely on the standard headers that NVIDIA's brings with it.
#include <cfloat>
#include <chrono>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "cuda_bf16.h"
#include "cuda_fp16.h"
#include "vector_types.h"

namespace cooperative_groups {

class thread_group {
 public:
  __device__ unsigned long long size() const;
  __device__ unsigned long long num_threads() const;
  __device__ unsigned long long thread_rank() const;
  __device__ void sync() const;
};

class thread_block : public thread_group {
 public:
  struct arrival_token {};
  __device__ static void sync();
  __device__ arrival_token barrier_arrive() const;
  __device__ void barrier_wait(arrival_token&& token) const;
  __device__ static unsigned size();
  __device__ static unsigned num_threads();
  __device__ static unsigned thread_rank();
  __device__ static dim3 group_index();
  __device__ static dim3 thread_index();
  __device__ static dim3 group_dim();
  __device__ static dim3 dim_threads();
};

class grid_group : public thread_group {
 public:
  using arrival_token = unsigned;
  __device__ bool is_valid() const;
  __device__ arrival_token barrier_arrive() const;
  __device__ void barrier_wait(arrival_token&& token) const;
  __device__ static unsigned long long size();
  __device__ static unsigned long long num_threads();
  __device__ static unsigned long long thread_rank();
  __device__ static unsigned long long num_blocks();
  __device__ static unsigned long long block_rank();
  __device__ static dim3 group_dim();
  __device__ static dim3 dim_blocks();
  __device__ static dim3 dim_threads();
  __device__ static dim3 block_index();
  __device__ static dim3 thread_index();
};

class __lane_group : public thread_group {
 public:
  __device__ unsigned meta_group_rank() const;
  __device__ unsigned meta_group_size() const;
  __device__ int any(int predicate) const;
  __device__ int all(int predicate) const;
  __device__ unsigned ballot(int predicate) const;
  template <class Value>
  __device__ Value shfl(Value value, int srcRank) const;
  template <class Value>
  __device__ Value shfl_up(Value value, unsigned delta) const;
  template <class Value>
  __device__ Value shfl_down(Value value, unsigned delta) const;
  template <class Value>
  __device__ unsigned match_any(Value value) const;
  template <class Value>
  __device__ unsigned match_all(Value value, int& pred) const;
};

class coalesced_group : public __lane_group {
 public:
  __device__ unsigned size() const;
  __device__ unsigned num_threads() const;
  __device__ unsigned thread_rank() const;
};

template <unsigned Size, class Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public __lane_group {
 public:
  __host__ __device__ static constexpr unsigned size() { return Size; }
  __host__ __device__ static constexpr unsigned num_threads() { return Size; }
  __device__ static unsigned thread_rank();
  __device__ static void sync();
  template <class Value>
  __device__ Value shfl_xor(Value value, unsigned laneMask) const;
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size> {
 public:
  __device__ static unsigned meta_group_rank();
  __device__ static unsigned meta_group_size();
};

template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};

__device__ grid_group this_grid();
__device__ thread_block this_thread_block();
template <unsigned MaxBlockSize>
__device__ thread_block this_thread_block(block_tile_memory<MaxBlockSize>& scratch);
__device__ coalesced_group coalesced_threads();
__device__ thread_block_tile<1> this_thread();

template <unsigned Size, class Parent>
__device__ thread_block_tile<Size, Parent> tiled_partition(const Parent& parent);
__device__ thread_group tiled_partition(const thread_group& parent, unsigned size);
__device__ coalesced_group tiled_partition(const coalesced_group& parent, unsigned size);
__device__ coalesced_group binary_partition(const __lane_group& parent, bool predicate);
template <class Label>
__device__ coalesced_group labeled_partition(const __lane_group& parent, Label label);

template <class Group>
__device__ void sync(const Group& group);
template <class Group>
__device__ auto thread_rank(const Group& group) -> decltype(group.thread_rank());
template <class Group>
__device__ auto group_size(const Group& group) -> decltype(group.num_threads());

template <class Group, class Function, class... Arguments>
__device__ void invoke_one(const Group& group, Function&& function, Arguments&&... arguments);
template <class Group, class Function, class... Arguments>
__device__ auto invoke_one_broadcast(const Group& group, Function&& function, Arguments&&... arguments) ->
    typename std::decay<decltype(function(static_cast<Arguments&&>(arguments)...))>::type;

namespace experimental {

template <unsigned CommunicationSize = 8, unsigned MaxBlockSize = 1024>
using block_tile_memory = cooperative_groups::block_tile_memory<MaxBlockSize>;
using cooperative_groups::this_thread_block;
using cooperative_groups::tiled_partition;

}  // namespace experimental
}  // namespace cooperative_groups

#endif
#endif
