// Barriers for more than a warp and less than a block, and for a grid.
#pragma once

#include "../lanes.h"

#ifdef __HIP__
#include "../../cooperative_groups/waiting.h"
#else
#include "../atomic_words.h"
#include "../vector_types.h"

// Nothing promises that a kernel's blocks run at the same time.
#define CW_GRID_BARRIER \
  __attribute__((       \
      unavailable("this target has no barrier for a grid: end the kernel here, and launch another")))

namespace crosswarp {
namespace groups {
namespace details {

CW_DEVICE bool can_sync_grid() { return false; }
CW_DEVICE void sync_grid() { cw::trap(); }

#ifdef CW_LOWERING
CW_DEVICE bool warps_can_wait() { return cw::warps_can_wait(); }
#else
CW_DEVICE bool warps_can_wait() { return false; }
#endif

// Where warps cannot wait for each other, the whole block meets instead. There, crosswarp makes every thread
// attend each barrier that any one reaches.
template <unsigned Size>
class WarpsBarrier {
 public:
  template <class Parent>
  CW_DEVICE static void set_up(const Parent& parent) {
    if (!warps_can_wait()) return;
    parent.sync();
    if (lanes::rank_in_block() % Size == 0) *arrivals() = 0;
    parent.sync();
  }

  CW_DEVICE static void wait() { return warps_can_wait() ? wait_for_arrivals() : cw::barrier(); }

 private:
  CW_DEVICE static unsigned* arrivals() {
    return cw::block_storage<unsigned[1024 / Size], WarpsBarrier>() + lanes::rank_in_block() / Size;
  }

  CW_DEVICE static void wait_for_arrivals() {
    cw::warp_barrier(lanes::everyone);
    if (lanes::self() == 0) {
      cw::fence_block();
      const unsigned round = cw::atomic_add(arrivals(), 32U) / Size;
      while (atomics::load(arrivals()) / Size == round) {
      }
      cw::fence_block();
    }
    cw::warp_barrier(lanes::everyone);
  }
};

}  // namespace details
}  // namespace groups
}  // namespace crosswarp

#endif
