// Reductions over tiles and coalesced groups.
#pragma once

#include "operations.h"

namespace crosswarp {
namespace groups {
namespace details {

template <unsigned Size, class Value, class Operation>
CW_DEVICE Value total(const TileOfLanes<Size>& tile, Value value, Operation combine) {
  // NVIDIA's GPUs reduce integers with an instruction that leaves out missing lanes.
  if (std::is_integral<Value>::value && !tile.all(true))
    return lanes::reduce(tile.lane_mask(), value, combine);
  CW_UNROLL
  for (unsigned distance = Size / 2; distance > 0; distance /= 2) {
    value = combine(value, tile.shfl_xor(value, distance));
  }
  return value;
}

template <unsigned Size, class Value, class Operation>
CW_DEVICE Value total(const TileOfWarps<Size>& tile, Value value, Operation combine) {
  const TileOfLanes<TileOfWarps<Size>::warps> lane_per_warp;
  const Value of_warp = details::total(TileOfLanes<32>(), value, combine);
  return details::total(lane_per_warp, tile.from_warp(lane_per_warp.thread_rank(), of_warp, 0), combine);
}

template <class Value, class Operation>
CW_DEVICE Value total(const coalesced_group& group, Value value, Operation combine) {
  if (group.size() == 32) return details::total(TileOfLanes<32>(), value, combine);
  return group.shfl(details::scan_lanes(group, value, combine), group.size() - 1);
}

}  // namespace details

template <class Group, class Value, class Operation>
CW_DEVICE auto reduce(const Group& group, Value&& value, Operation&& combine)
    -> std::decay_t<decltype(combine(value, value))> {
  return details::total(group, value, combine);
}

template <class Group, class Atomic, class Value, class Operation>
CW_DEVICE void reduce_update_async(const Group& group, Atomic&& target, Value value, Operation combine) {
  value = details::total(group, value, combine);
  if (group.thread_rank() == 0) details::update(target, value, combine);
}

template <class Group, class Atomic, class Value, class Operation>
CW_DEVICE auto reduce_store_async(const Group& group, Atomic&& target, Value value, Operation combine)
    -> decltype(target.store(value)) {
  value = details::total(group, value, combine);
  if (group.thread_rank() == 0) target.store(value, std::memory_order_relaxed);
}

template <class Group, class Target, class Value, class Operation>
CW_DEVICE void reduce_store_async(const Group& group, Target* target, Value value, Operation combine) {
  value = details::total(group, value, combine);
  if (group.thread_rank() == 0) *target = value;
}

}  // namespace groups
}  // namespace crosswarp
