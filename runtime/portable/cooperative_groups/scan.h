// Scans over tiles and coalesced groups.
#pragma once

#include "operations.h"

namespace crosswarp {
namespace groups {
namespace details {

// The first thread's exclusive result is a zero, whatever the operation.
template <class Value>
struct Prefixes {
  Value inclusive, exclusive;
};

template <class Group, class Value, class Operation>
CW_DEVICE Prefixes<Value> prefixes(const Group& group, Value value, Operation combine) {
  const Value inclusive = details::scan_lanes(group, value, combine);
  const Value previous = group.shfl_up(inclusive, 1);
  return {inclusive, group.thread_rank() == 0 ? Value{} : previous};
}

template <unsigned Size, class Parent, class Value, class Operation, class = std::enable_if_t<(Size > 32)>>
CW_DEVICE Prefixes<Value> prefixes(const thread_block_tile<Size, Parent>& tile, Value value,
                                   Operation combine) {
  const TileOfLanes<Size / 32> lane_per_warp;
  const unsigned warp = tile.thread_rank() / 32;
  const Prefixes<Value> in_warp = details::prefixes(TileOfLanes<32>(), value, combine);
  const Value of_warp = tile.from_warp(lane_per_warp.thread_rank(), in_warp.inclusive, 31);
  const Value before = lane_per_warp.shfl(details::prefixes(lane_per_warp, of_warp, combine).exclusive, warp);
  if (warp == 0) return in_warp;
  return {combine(in_warp.inclusive, before),
          lanes::self() == 0 ? before : combine(in_warp.exclusive, before)};
}

// Adds the group's total to an atomic object, and starts the prefixes from what that held before.
template <class Group, class Atomic, class Value, class Operation>
CW_DEVICE Prefixes<Value> prefixes_from(const Group& group, Atomic& target, Value value, Operation combine) {
  const Prefixes<Value> own = details::prefixes(group, value, combine);
  const unsigned last = group.size() - 1;
  Value old{};
  if (group.thread_rank() == last) old = details::update(target, own.inclusive, combine);
  old = group.shfl(old, last);
  return {combine(old, own.inclusive), combine(old, own.exclusive)};
}

}  // namespace details

template <class Group, class Value, class Operation = plus<Value>>
CW_DEVICE Value inclusive_scan(const Group& group, Value value, Operation combine = {}) {
  return details::prefixes(group, value, combine).inclusive;
}

template <class Group, class Value, class Operation = plus<Value>>
CW_DEVICE Value exclusive_scan(const Group& group, Value value, Operation combine = {}) {
  return details::prefixes(group, value, combine).exclusive;
}

template <class Group, class Atomic, class Value, class Operation = plus<Value>>
CW_DEVICE Value inclusive_scan_update(const Group& group, Atomic&& target, Value value,
                                      Operation combine = {}) {
  return details::prefixes_from(group, target, value, combine).inclusive;
}

template <class Group, class Atomic, class Value, class Operation = plus<Value>>
CW_DEVICE Value exclusive_scan_update(const Group& group, Atomic&& target, Value value,
                                      Operation combine = {}) {
  return details::prefixes_from(group, target, value, combine).exclusive;
}

}  // namespace groups
}  // namespace crosswarp
