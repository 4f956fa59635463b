// A warp is a sub-group of 32, which cw::parallel_for_warps asks for.
//
// SYCL defines these operations only where a whole sub-group calls them. The launch has checked that the
// device also runs them for the lanes that took one branch, so the mask has no more to do than select votes.
#pragma once

#include <sycl/sycl.hpp>

namespace cw {

inline sycl::sub_group this_warp() { return sycl::ext::oneapi::this_work_item::get_sub_group(); }

inline unsigned lane_index() { return this_warp().get_local_linear_id(); }

inline unsigned ballot(unsigned mask, bool predicate) {
  unsigned votes = 0;
  sycl::ext::oneapi::group_ballot(this_warp(), predicate).extract_bits(votes);
  return votes & mask;
}

inline unsigned active_mask() { return ballot(~0U, true); }

inline void warp_barrier(unsigned /*mask*/) { sycl::group_barrier(this_warp()); }

// The bits that number a lane within its segment. A width beyond 32 counts as 32.
inline unsigned within_segment(int width) { return (width - 1) & 31; }

// A lane that has returned, or that the block does not have, gives 0 on NVIDIA's GPUs. Reductions rely on
// that.
template <class T>
T from_lane(T value, unsigned source) {
  const T found = sycl::select_from_group(this_warp(), value, source);
  return (active_mask() >> source & 1) != 0 ? found : T(0);
}

template <class T>
T shuffle(unsigned /*mask*/, T value, int source, int width) {
  const unsigned within = within_segment(width);
  return from_lane(value, (lane_index() & ~within) | (source & within));
}

// In the next three, a lane whose source lies beyond its `width` lanes keeps its own value.
template <class T>
T shuffle_up(unsigned /*mask*/, T value, unsigned delta, int width) {
  const unsigned lane = lane_index(), step = delta % 32;
  return from_lane(value, (lane & within_segment(width)) >= step ? lane - step : lane);
}

template <class T>
T shuffle_down(unsigned /*mask*/, T value, unsigned delta, int width) {
  const unsigned lane = lane_index(), source = lane + delta % 32;
  return from_lane(value, source <= (lane | within_segment(width)) ? source : lane);
}

template <class T>
T shuffle_xor(unsigned /*mask*/, T value, int lane_mask, int width) {
  const unsigned lane = lane_index(), source = lane ^ (lane_mask & 31);
  return from_lane(value, source <= (lane | within_segment(width)) ? source : lane);
}

}  // namespace cw
