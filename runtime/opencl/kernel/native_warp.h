// Warps as wide as the device's own, for built kernels: NVIDIA's 32 lanes, or a whole sub-group.
#ifndef CROSSWARP_KERNEL_NATIVE_WARP_H
#define CROSSWARP_KERNEL_NATIVE_WARP_H

#include "warp.h"

#if CW_NVIDIA

CW_FUNCTION uint cw_native_warp_size(void) { return 32; }
CW_FUNCTION uint cw_native_lane_index(void) { return cw_lane_index(); }
CW_FUNCTION ulong cw_native_ballot(ulong lanes, bool predicate) { return cw_ballot((uint)lanes, predicate); }

CW_FUNCTION uint cw_native_shuffle(ulong lanes, uint word, uint source) {
  return cw_shuffle((uint)lanes, word, (int)source, 32);
}

#else

// A block that is smaller than a sub-group may be given as the largest.
#ifdef cl_intel_required_subgroup_size
CW_FUNCTION uint cw_native_warp_size(void) { return CW_SUB_GROUP_SIZE; }
#else
CW_FUNCTION uint cw_native_warp_size(void) { return get_max_sub_group_size() > 32 ? 64 : 32; }
#endif

CW_FUNCTION uint cw_native_lane_index(void) { return get_sub_group_local_id(); }

CW_FUNCTION ulong cw_native_ballot(ulong lanes, bool predicate) {
  const uint4 votes = sub_group_ballot(predicate);
  return ((ulong)votes.y << 32 | votes.x) & lanes;
}

// NOLINTNEXTLINE(misc-unused-parameters): a sub-group runs in step.
CW_FUNCTION uint cw_native_shuffle(ulong lanes, uint word, uint source) {
  return sub_group_shuffle(word, source);
}

#endif

CW_FUNCTION void cw_native_warp_barrier(ulong lanes) { cw_warp_barrier((uint)lanes); }

#endif
