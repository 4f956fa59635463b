#pragma once

#include <crosswarp/ir/operators.hpp>

namespace crosswarp::ir {
inline namespace v1 {

// The dimension is 0, 1 or 2, for x, y or z.

inline Value<unsigned> thread_index(unsigned dimension = 0) {
  return Value<unsigned>(detail::position("thread_index", dimension));
}

inline Value<unsigned> block_index(unsigned dimension = 0) {
  return Value<unsigned>(detail::position("block_index", dimension));
}

/// In threads.
inline Value<unsigned> block_size(unsigned dimension = 0) {
  return Value<unsigned>(detail::position("block_size", dimension));
}

/// In blocks.
inline Value<unsigned> grid_size(unsigned dimension = 0) {
  return Value<unsigned>(detail::position("grid_size", dimension));
}

/// The thread's place in the whole grid.
inline Value<unsigned> global_index(unsigned dimension = 0) {
  return block_index(dimension) * block_size(dimension) + thread_index(dimension);
}

/// The grid's size in threads.
inline Value<unsigned> global_size(unsigned dimension = 0) {
  return grid_size(dimension) * block_size(dimension);
}

/// Waits for the threads of the block that have not returned, and orders their accesses to memory.
inline void barrier() { detail::synchronize("barrier"); }

/// The threads of the block see this thread's earlier stores before its later ones.
inline void fence_block() { detail::synchronize("fence_block"); }
/// Likewise for all threads of the device.
inline void fence_device() { detail::synchronize("fence_device"); }

}  // namespace v1
}  // namespace crosswarp::ir
