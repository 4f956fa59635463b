// Barriers for more than a warp and less than a block, and for a grid.
#pragma once

#ifdef __HIPCC__
#include "../lanes.h"

#define CW_GRID_BARRIER

namespace crosswarp {
namespace groups {
namespace details {

CW_DEVICE bool can_sync_grid() { return __ockl_grid_is_valid(); }
CW_DEVICE void sync_grid() { __ockl_grid_sync(); }

// AMD GPUs have no barrier for a part of a block, so a tile counts arrivals in shared memory. It is made of
// whole wavefronts, which can wait for each other.
template <unsigned Size>
class WarpsBarrier {
 public:
  template <class Parent>
  CW_DEVICE static void set_up(const Parent& parent) {
    parent.sync();
    if (lanes::rank_in_block() % Size == 0) arrivals() = 0;
    parent.sync();
  }

  __device__ static void wait() {
    constexpr unsigned warps = Size / 32;
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    lanes::sync(lanes::everyone);
    unsigned ticket = 0;
    if (lanes::self() == 0) {
      ticket = __hip_atomic_fetch_add(&arrivals(), 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    }
    const unsigned round = lanes::shuffle(lanes::everyone, ticket, 0) / warps;
    while (__hip_atomic_load(&arrivals(), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) / warps == round) {
      __builtin_amdgcn_s_sleep(1);
    }
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  }

 private:
  CW_DEVICE static unsigned& arrivals() {
    return cw::block_storage<unsigned[1024 / Size], WarpsBarrier>()[lanes::rank_in_block() / Size];
  }
};

}  // namespace details
}  // namespace groups
}  // namespace crosswarp
#endif
