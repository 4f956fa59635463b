// What a lane can ask about itself and the machine: indices, sizes, clocks and kinds of address.
#include <bit>
#include <ctime>

#include "fiber.hpp"
#include "grid.hpp"

namespace crosswarp::simulator {

std::uint64_t nanoseconds() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return static_cast<std::uint64_t>(time.tv_sec) * 1000000000 + time.tv_nsec;
}

extern "C" {

std::size_t __ockl_get_local_id(unsigned axis) { return current_lane->id[axis]; }
std::size_t __ockl_get_group_id(unsigned axis) { return current_lane->wave->block->id[axis]; }
std::size_t __ockl_get_local_size(unsigned axis) { return current_launch().block[axis]; }
std::size_t __ockl_get_num_groups(unsigned axis) { return current_launch().grid[axis]; }
std::size_t __ockl_get_global_size(unsigned axis) {
  return __ockl_get_num_groups(axis) * __ockl_get_local_size(axis);
}
std::size_t __ockl_get_global_id(unsigned axis) {
  return __ockl_get_group_id(axis) * __ockl_get_local_size(axis) + __ockl_get_local_id(axis);
}

unsigned __cw_amdgcn_workitem_id_x() { return __ockl_get_local_id(0); }
unsigned __cw_amdgcn_workitem_id_y() { return __ockl_get_local_id(1); }
unsigned __cw_amdgcn_workitem_id_z() { return __ockl_get_local_id(2); }
unsigned __cw_amdgcn_workgroup_id_x() { return __ockl_get_group_id(0); }
unsigned __cw_amdgcn_workgroup_id_y() { return __ockl_get_group_id(1); }
unsigned __cw_amdgcn_workgroup_id_z() { return __ockl_get_group_id(2); }

unsigned __ockl_lane_u32() { return current_lane->index; }
unsigned __cw_amdgcn_wavefrontsize() { return __cw_sim_lanes; }

unsigned __cw_amdgcn_mbcnt_lo(unsigned mask, unsigned base) {
  return base + std::popcount(mask & (bit(current_lane->index) - 1));
}
unsigned __cw_amdgcn_mbcnt_hi(unsigned mask, unsigned base) {
  return base + std::popcount(Mask{mask} << 32 & (bit(current_lane->index) - 1));
}

/// Every block reports the first compute unit.
unsigned __cw_amdgcn_s_getreg(unsigned field) {
  const unsigned hardware_register = field & 63;
  const bool is_hardware_id = hardware_register == 4 || hardware_register == 23;
  if (!is_hardware_id)
    fatal("s_getreg of register " + std::to_string(hardware_register) +
          " is not modelled: " + describe_place());
  return 0;
}

/// A lane that watches the clock will stop waiting by itself.
std::uint64_t __cw_readcyclecounter() {
  static_assert(clock_khz == 1000000);
  note_progress();
  return nanoseconds();
}
std::uint64_t __cw_amdgcn_s_memtime() { return __cw_readcyclecounter(); }
std::uint64_t __ockl_steadyctr_u64() { return __cw_readcyclecounter() / (clock_khz / wall_clock_khz); }
std::uint64_t __cw_amdgcn_s_memrealtime() { return __ockl_steadyctr_u64(); }
std::uint64_t __cw_readsteadycounter() { return __ockl_steadyctr_u64(); }

unsigned __cw_amdgcn_groupstaticsize() { return current_launch().kernel->shared_bytes(); }

bool __cw_amdgcn_is_private(const void* address) { return is_on_lane_stack(address); }

bool __cw_amdgcn_is_shared(const void* address) {
  bool found = false;
  for (const Region& region : current_grid->shared) {
    found = found ||
            reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(region.address) <
                region.size;
  }
  return found;
}

/// The address in shared memory that has the same low 32 bits.
char* __cw_sim_shared_address(std::uintptr_t offset) {
  for (const Region& region : current_grid->shared) {
    const std::uint32_t distance = offset - reinterpret_cast<std::uintptr_t>(region.address);
    if (distance <= region.size) return region.address + distance;
  }
  fatal("an integer that is no address in shared memory is used as one in " + describe_place());
}

}  // extern "C"

}  // namespace crosswarp::simulator
