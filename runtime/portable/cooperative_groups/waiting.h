// Barriers for more than a warp and less than a block, and for a grid.
#pragma once

#include "../lanes.h"

#ifdef __HIP__
#include "../../cooperative_groups/waiting.h"
#else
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

template <unsigned Size>
struct WarpsBarrier {
  static_assert(Size <= 32,
                "this target has no barrier for a part of a block: use tiles of up to 32 threads");
};

}  // namespace details
}  // namespace groups
}  // namespace crosswarp

#endif
