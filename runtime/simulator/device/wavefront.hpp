// Lanes run one at a time, each up to its next meeting point. When all wait, those at the earliest place in
// the program go on together. They are the execution mask, and the others rejoin them as they catch up.
#pragma once

#include <cstdint>

#include "position.hpp"

namespace crosswarp::simulator {

using Mask = std::uint64_t;

inline Mask bit(unsigned lane) { return Mask{1} << lane; }
inline unsigned lowest(Mask lanes) { return __builtin_ctzll(lanes); }

enum class Meeting : std::uint8_t { step, vote, exchange, block_barrier, grid_barrier };

struct Block;
struct Fiber;
struct Wavefront;

struct Lane {
  Wavefront* wave = nullptr;
  Fiber* fiber = nullptr;
  std::uint64_t* positions = nullptr;
  std::uint64_t operand = 0;  ///< What it brings to the meeting.
  Mask company = 0;  ///< The mask of the *_sync operation that it has begun, until it first waits in it.
  unsigned depth = 0;
  int patience = 0;                 ///< Runs out as it polls memory.
  std::uint16_t id[3] = {};         ///< threadIdx
  std::uint16_t ignored_depth = 0;  ///< While joined, the part of its path that is not compared.
  std::uint8_t index = 0;           ///< In its wavefront.
  std::uint8_t open_meets = 0;
  Meeting meeting = Meeting::step;
  bool only_syncs = false;  ///< Whether its *_sync operation exchanges no data.

  [[nodiscard]] Path path() const {
    return ignored_depth < depth ? Path{positions + ignored_depth, depth - ignored_depth}
                                 : Path{positions, 0};
  }
};

struct Wavefront {
  Block* block = nullptr;
  Lane* lanes = nullptr;
  Mask live = 0;
  Mask ready = 0;
  Mask yielded = 0;     ///< Lanes that are polling, and go on in the wavefront's next turn.
  Mask at_barrier = 0;  ///< While any lane is, the whole wavefront waits, as on the hardware.
  Mask joined = 0;      ///< Lanes of different branches that a mask has brought together.

  // The last meeting.
  Mask active = 0;
  Mask votes = 0;
  std::uint64_t operands[64] = {};

  /// The lane to run next; null when the wavefront's turn is over.
  Lane* next() {
    if (ready == 0 && !release_earliest()) return nullptr;
    Lane* lane = &lanes[lowest(ready)];
    ready &= ready - 1;
    return lane;
  }

 private:
  bool release_earliest();
  [[nodiscard]] Mask earliest(Mask candidates) const;
  [[nodiscard]] Mask in_other_branches(Mask group) const;
  Mask honour_masks(Mask group);
  void join(Mask group);
  void wait_at_barrier(Mask group);
};

}  // namespace crosswarp::simulator
