// The operations that reductions and scans combine values with.
#pragma once

#include <atomic>

#include "../cooperative_groups.h"

namespace crosswarp {
namespace groups {

#define CW_DEFINE_OPERATION(name, result)                                 \
  template <class Value>                                                  \
  struct name {                                                           \
    CW_DEVICE Value operator()(Value a, Value b) const { return result; } \
  };

CW_DEFINE_OPERATION(plus, a + b)
CW_DEFINE_OPERATION(less, b < a ? b : a)
CW_DEFINE_OPERATION(greater, a < b ? b : a)
CW_DEFINE_OPERATION(bit_and, (a & b))
CW_DEFINE_OPERATION(bit_or, a | b)
CW_DEFINE_OPERATION(bit_xor, a ^ b)

#undef CW_DEFINE_OPERATION

namespace details {

// Combines a value into an atomic object, and returns what that held before.
template <class Atomic, class Value, class Operation>
CW_DEVICE Value update(Atomic& target, Value value, Operation combine) {
  Value old = target.load(std::memory_order_relaxed);
  while (!target.compare_exchange_weak(old, combine(old, value), std::memory_order_relaxed)) {
  }
  return old;
}

template <class Atomic, class Value, class = std::enable_if_t<std::is_arithmetic<Value>::value>>
CW_DEVICE Value update(Atomic& target, Value value, plus<Value>) {
  return target.fetch_add(value, std::memory_order_relaxed);
}

// An inclusive scan within a warp. Here and in the reductions, values are combined in CUDA's order, so that
// floating-point results are rounded alike.
template <class Group, class Value, class Operation>
CW_DEVICE Value scan_lanes(const Group& group, Value value, Operation combine) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    const Value earlier = group.shfl_up(value, distance);
    if (distance <= group.thread_rank()) value = combine(value, earlier);
  }
  return value;
}

}  // namespace details
}  // namespace groups
}  // namespace crosswarp
