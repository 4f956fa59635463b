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

/// The opening braces of those parts of the configuration that are bare lists, as in `<<<{2, 2}, 64>>>`.
std::vector<size_t> bare_lists(const TokenFile& tokens, const Chevrons& chevrons);

/// The text with every launch in a form that Clang parses. No byte outside the chevrons moves.
std::string with_parsable_launches(const TokenFile& tokens);

}  // namespace crosswarp::frontend
