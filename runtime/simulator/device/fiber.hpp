// Runs lanes on stacks of their own. A lane that waits switches straight to the next one, and a lane that
// ends hands its stack to one that has not begun, so a kernel with no meeting point makes no switch between
// lanes.
#pragma once

#include "wavefront.hpp"

namespace crosswarp::simulator {

/// The most positions that a lane's path can hold.
constexpr unsigned max_path_depth = 4096;

/// Null outside device code.
extern __attribute__((visibility("hidden"))) Lane* current_lane;

/// Runs the wavefront's lanes until all have ended, yielded or come to a barrier.
void run_turn(Wavefront& wave);

/// Stops the current lane until its wavefront makes it ready again.
void suspend();

/// Returns from run_turn at once. No lane goes on after that; reset_fibers takes their stacks back.
[[noreturn]] void abandon_turn();
void reset_fibers();

bool is_on_lane_stack(const void* address);

/// Waits for the lanes that are at, or will come to, the same place, and returns what they brought.
inline const Wavefront& meet(Meeting meeting, std::uint64_t operand = 0) {
  Lane& lane = *current_lane;
  lane.meeting = meeting;
  lane.operand = operand;
  suspend();
  return *lane.wave;
}

}  // namespace crosswarp::simulator
