#pragma once

#include "ir.hpp"

namespace crosswarp::simulator {

/// The shape of a function whose blocks are in source order. Blocks are known by their index.
struct ControlFlow {
  explicit ControlFlow(const ir::Function& function);

  /// For each block that a branch leads back to, the last block with such a branch.
  std::map<std::size_t, std::size_t> loop_ends;

  /// Each block's rank in an order that, like the source's, puts a block before all that it leads to, but
  /// takes alternatives last to first. Two blocks on which the orders disagree are therefore in different
  /// branches.
  std::vector<std::size_t> mirror_rank;
};

}  // namespace crosswarp::simulator
