// CUDA converts a value beyond an integer's range to the nearest limit, and NaN to 0.
//
// A compiler flag does that where no kernel uses warps. Intel's runtime for CPUs cannot compile its result
// for sub-groups of 32.
#pragma once

#include <limits>
#include <type_traits>

namespace cw {

template <class Integer, class Value>
constexpr auto saturate(Value x) {
  if constexpr (std::is_floating_point_v<Value>) {
    using Limits = std::numeric_limits<Integer>;
    if (x >= static_cast<Value>((Limits::max)())) return (Limits::max)();
    if (x > static_cast<Value>((Limits::min)())) return static_cast<Integer>(x);
    return x != x ? Integer(0) : (Limits::min)();  // NOLINT(misc-redundant-expression): true of NaN.
  } else {
    return x;
  }
}

}  // namespace cw
