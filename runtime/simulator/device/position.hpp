// Where a lane is in the program: a position in each function that it is inside, outermost first.
// The high half of a position ranks it in source order. The low half ranks it in an order that takes branches
// the other way round; compiler/meeting_points.cpp writes both.
#pragma once

#include <cstdint>

namespace crosswarp::simulator {

struct Path {
  const std::uint64_t* positions;
  unsigned depth;

  /// The first level at which the two differ, or the depth of the shallower.
  [[nodiscard]] unsigned fork(const Path& other) const {
    unsigned level = 0;
    while (level < depth && level < other.depth && positions[level] == other.positions[level]) ++level;
    return level;
  }

  /// Negative if this comes first in the program, zero at the same place.
  [[nodiscard]] int compare(const Path& other) const {
    const unsigned level = fork(other);
    if (level == depth || level == other.depth) return static_cast<int>(depth - other.depth);
    return positions[level] < other.positions[level] ? -1 : 1;
  }

  /// Whether neither place leads to the other, as with the two arms of an `if`.
  [[nodiscard]] bool is_in_other_branch(const Path& other) const {
    const unsigned level = fork(other);
    if (level == depth || level == other.depth) return false;
    const auto mirror = static_cast<std::uint32_t>(positions[level]);
    const auto other_mirror = static_cast<std::uint32_t>(other.positions[level]);
    return positions[level] < other.positions[level] ? mirror > other_mirror : mirror < other_mirror;
  }

  /// How many of the innermost positions are the same.
  [[nodiscard]] unsigned common_tail(const Path& other) const {
    unsigned length = 0;
    while (length < depth && length < other.depth &&
           positions[depth - 1 - length] == other.positions[other.depth - 1 - length]) {
      ++length;
    }
    return length;
  }
};

}  // namespace crosswarp::simulator
