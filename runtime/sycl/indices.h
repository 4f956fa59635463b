// A thread's place in all three dimensions at once, as CUDA's built-in variables give it.
#pragma once

#include "portable/primitives.h"
#include "portable/vector_types.h"

namespace cw {

inline uint3 local_id() { return {thread_index(0), thread_index(1), thread_index(2)}; }
inline uint3 group_id() { return {block_index(0), block_index(1), block_index(2)}; }
inline dim3 local_range() { return {block_size(0), block_size(1), block_size(2)}; }
inline dim3 group_range() { return {grid_size(0), grid_size(1), grid_size(2)}; }

}  // namespace cw
