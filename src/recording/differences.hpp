#pragma once

#include <unordered_set>

#include "recording/compare.hpp"
#include "recording/memory_map.hpp"

namespace crosswarp::recording {

/// How the two sides of a buffer or an argument differ.
struct Difference {
  Element first;
  const MemoryMap::Pair* pair = nullptr;
  std::uint64_t piece = 0;     ///< The key of the piece that holds `first`.
  bool is_reordering = false;  ///< Both have the same values, in other places.
  bool is_rounding = false;    ///< Within the tolerance of a typical value, though not of their own.
  bool is_slight = false;      ///< No more than a long sum's order might make it.
  bool is_untyped = true;
};

/// Stands for a piece's bytes on both sides, in whatever buffer they are.
using PieceKeys = std::unordered_set<std::uint64_t>;

/// Compares the two sides of one launch.
class Differences {
 public:
  /// `agreeing` remembers the pieces that need no second look, from launch to launch.
  Differences(Side reference, Side port, const Source::Kernel& kernel, const Source& source,
              Tolerance tolerance, PieceKeys& agreeing);

  [[nodiscard]] std::optional<Element> in_configuration() const;
  [[nodiscard]] std::optional<Element> in_arguments() const;
  /// In memory before the launch.
  [[nodiscard]] std::vector<Difference> in_inputs() const;
  /// In the elements that the launch changed, on either side.
  [[nodiscard]] std::vector<Difference> in_outputs() const;

  /// Adds the keys of the buffer's pieces, as the launch left them.
  void add_keys(const MemoryMap::Pair& pair, PieceKeys& keys) const;

 private:
  struct Sides {
    Contents reference;
    Contents port;

    [[nodiscard]] size_t piece_count() const;
  };
  class Tally;

  [[nodiscard]] std::optional<Sides> contents(const MemoryMap::Pair& pair,
                                              std::uint64_t Buffer::* moment) const;
  /// With `earlier`, only what has changed since counts.
  void compare(const MemoryMap::Pair& pair, Sides& now, Sides* earlier, std::vector<Difference>& found) const;
  [[nodiscard]] bool are_pitches(const Element& element) const;

  Side reference_;
  Side port_;
  MemoryMap map_;
  Tolerance tolerance_;
  PieceKeys& agreeing_;
};

}  // namespace crosswarp::recording
