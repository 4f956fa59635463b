// The calls that compiler/meeting_points.cpp and the port's warp layer add, and barriers.
#include <cstring>

#include "fiber.hpp"
#include "grid.hpp"

namespace crosswarp::simulator {
namespace {

constexpr int full_patience = 1024;
constexpr int cost_of_unchanged_poll = 32;

void yield() {
  current_lane->wave->yielded |= bit(current_lane->index);
  suspend();
}

/// Whether the word at the address differs from when it was last watched, or has not been lately.
bool has_changed(const void* address) {
  struct Sighting {
    std::uintptr_t address;
    std::uint64_t value;
  };
  constexpr unsigned index_bits = 14;
  static Sighting sightings[std::size_t{1} << index_bits];
  const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(address) % 8;
  Sighting now{reinterpret_cast<std::uintptr_t>(address) - offset, 0};
  std::memcpy(&now.value, static_cast<const char*>(address) - offset, sizeof now.value);
  Sighting& last = sightings[now.address * 0x9e3779b97f4a7c15 >> (64 - index_bits)];
  const bool differs = last.address != now.address || last.value != now.value;
  last = now;
  return differs;
}

/// The masks are looked at when the lane next waits, so this costs no switch.
void open_meet(Mask company, bool only_syncs) {
  Lane& lane = *current_lane;
  if (lane.open_meets++ != 0) return;
  lane.company = company;
  lane.only_syncs = only_syncs;
}

const Block& meet_block(int operand) { return *meet(Meeting::block_barrier, operand).block; }

}  // namespace

extern "C" {

std::uint64_t* __cw_sim_enter() {
  Lane& lane = *current_lane;
  if (lane.depth == max_path_depth) fatal("calls are nested too deeply in " + describe_place());
  lane.positions[lane.depth] = 0;
  return &lane.positions[lane.depth++];
}

void __cw_sim_enter_callee(const void* function) {
  const auto rank = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(function));
  *__cw_sim_enter() = std::uint64_t{rank} << 32 | ~rank;
}

void __cw_sim_leave() { --current_lane->depth; }

void __cw_sim_step() { meet(Meeting::step); }

/// At the head of a loop, where the lane's position is the loop's end. Only a lane that comes from inside
/// waits.
void __cw_sim_iterate(std::uint64_t last_position, std::uint64_t loop_start) {
  const Lane& lane = *current_lane;
  if (last_position >= loop_start && last_position <= lane.positions[lane.depth - 1]) meet(Meeting::step);
}

void __cw_sim_watch(const void* address) {
  Lane& lane = *current_lane;
  const bool is_new = has_changed(address);
  if (is_new) note_progress();
  lane.patience -= is_new ? 1 : cost_of_unchanged_poll;
  if (lane.patience > -full_patience) return;
  lane.patience = 0;
  yield();
}

void __cw_sim_meet(Mask company) { open_meet(company, false); }

void __cw_sim_part() {
  Lane& lane = *current_lane;
  if (--lane.open_meets != 0) return;
  lane.company = 0;
  lane.ignored_depth = 0;
  lane.wave->joined &= ~bit(lane.index);
}

void __cw_sim_sync(Mask company) {
  open_meet(company, true);
  meet(Meeting::step);
  __cw_sim_part();
}

void __cw_amdgcn_wave_barrier() { meet(Meeting::step); }
void __cw_amdgcn_s_barrier() { meet(Meeting::block_barrier); }
void __cw_amdgcn_s_sleep(int /*cycles*/) { yield(); }

int __ockl_wgred_add_i32(int value) { return static_cast<int>(meet_block(value).sum); }
int __ockl_wgred_and_i32(int value) { return static_cast<int>(meet_block(value).all_bits); }
int __ockl_wgred_or_i32(int value) { return static_cast<int>(meet_block(value).any_bits); }

int __ockl_grid_is_valid() { return current_launch().is_cooperative ? 1 : 0; }

void __ockl_grid_sync() {
  if (!current_launch().is_cooperative)
    fatal("a grid barrier needs a cooperative launch: " + describe_place());
  meet(Meeting::grid_barrier);
}

// HIP's generic thread_group refers to these. No launch on the one device makes a group of grids.
int __ockl_multi_grid_is_valid() { return 0; }
unsigned __ockl_multi_grid_num_grids() {
  fatal("groups of several grids are not modelled: " + describe_place());
}
unsigned __ockl_multi_grid_grid_rank() { return __ockl_multi_grid_num_grids(); }
unsigned __ockl_multi_grid_size() { return __ockl_multi_grid_num_grids(); }
unsigned __ockl_multi_grid_thread_rank() { return __ockl_multi_grid_num_grids(); }
void __ockl_multi_grid_sync() { __ockl_multi_grid_num_grids(); }

// These steer the hardware's timing, and change no result.
void __cw_amdgcn_s_waitcnt(int /*counters*/) {}
void __cw_amdgcn_s_setprio(std::uint16_t /*priority*/) {}
void __cw_amdgcn_sched_barrier(int /*mask*/) {}

}  // extern "C"

}  // namespace crosswarp::simulator
