#pragma once

#include <vector>

#include "frontend/tokens.hpp"

namespace crosswarp::frontend {

/// The `<<<` and `>>>` of a launch, as ranges of tokens: nvcc also takes `<< <` and `>> >`.
struct Chevrons {
  size_t open = 0;
  size_t config = 0;  ///< One past the opening ones.
  size_t close = 0;
  size_t end = 0;  ///< One past the closing ones.
};

std::vector<Chevrons> find_chevrons(const TokenFile& tokens);

/// The text with every launch's chevrons closed up, as Clang needs them. No other byte moves.
std::string with_joined_chevrons(const TokenFile& tokens);

}  // namespace crosswarp::frontend
