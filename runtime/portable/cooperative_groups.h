// CUDA's cooperative groups.
#pragma once

#ifndef __HIP__
#include "bfloat16.h"
#endif
#include "cooperative_groups/block_and_grid.h"
#include "cooperative_groups/coalesced.h"
#include "cooperative_groups/tile.h"
#include "implied_headers.h"

namespace crosswarp {
namespace groups {

template <class Group>
CW_DEVICE void sync(const Group& group) {
  group.sync();
}

template <class Group>
CW_DEVICE auto thread_rank(const Group& group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}

template <class Group>
CW_DEVICE auto group_size(const Group& group) -> decltype(group.num_threads()) {
  return group.num_threads();
}

template <class Group, class Function, class... Arguments>
CW_DEVICE void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
CW_DEVICE auto invoke_one_broadcast(const Group& group, Function&& function, Arguments&&... arguments) {
  std::decay_t<decltype(function(static_cast<Arguments&&>(arguments)...))> result{};
  if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
  return group.shfl(result, 0);
}

// Where CUDA 11 kept tiles of several warps.
namespace experimental {

template <unsigned CommunicationSize = 8, unsigned MaxBlockSize = 1024>
using block_tile_memory = groups::block_tile_memory<MaxBlockSize>;
using groups::this_thread_block;
using groups::tiled_partition;

}  // namespace experimental
}  // namespace groups
}  // namespace crosswarp

// HIP has a namespace of this name, so its ports spell ours out.
#ifndef __HIP__
namespace cooperative_groups {
using namespace crosswarp::groups;
}
#endif
