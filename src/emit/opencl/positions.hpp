#pragma once

#include <optional>
#include <set>

#include "ir/module.hpp"

/// A thread's place in its launch, which CUDA gives in 32 bits and OpenCL as a `size_t`.
namespace crosswarp::emit::opencl {

struct Position {
  std::string function;
  std::uint64_t dimension = 0;
};

/// The call that gives the node's value: for `threadIdx.x`, or for an idiom such as
/// `blockIdx.x * blockDim.x + threadIdx.x`. A flat group has only those of the grid.
std::optional<Position> as_position(const ir::Expr& node, bool is_in_flat_group);

/// The nodes that may keep OpenCL's own type, such as `size_t`, since what uses them gives the same result.
std::set<const ir::Expr*> find_wide_nodes(const ir::Module& module);

}  // namespace crosswarp::emit::opencl
