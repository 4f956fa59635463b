// A count that reaches the width shifts every bit out on NVIDIA's GPUs, and wraps round on other devices.
// Code that builds masks or rotates words often relies on the former.
#pragma once

#ifdef __cplusplus
#include <type_traits>

namespace crosswarp {

/// The host goes on shifting as it did under nvcc.
template <class Value, class Count>
constexpr bool shifts_all_out(__attribute__((unused)) Count count) {
#if defined(__HIP_DEVICE_COMPILE__) || defined(__SYCL_DEVICE_ONLY__)
  return static_cast<unsigned>(count) >= 8 * sizeof(Value() << 0);
#else
  return false;
#endif
}

template <class Value>
using IfBuiltIn = typename std::enable_if<std::is_scalar<Value>::value, int>::type;
template <class Value>
using IfClass = typename std::enable_if<!std::is_scalar<typename std::decay<Value>::type>::value, int>::type;

template <class Value, class Count, IfBuiltIn<Value> = 0>
constexpr auto shift_left(Value value, Count count) -> decltype(value << count) {
  return shifts_all_out<Value>(count) ? 0 : value << count;
}

template <class Value, class Count, IfBuiltIn<Value> = 0>
constexpr auto shift_right(Value value, Count count) -> decltype(value >> count) {
  return shifts_all_out<Value>(count) ? (value < 0 ? -1 : 0) : value >> count;
}

template <class Value, class Count, IfBuiltIn<Value> = 0>
constexpr Value& shift_left_in_place(Value& value, Count count) {
  return value = shift_left(+value, count), value;
}

template <class Value, class Count, IfBuiltIn<Value> = 0>
constexpr Value& shift_right_in_place(Value& value, Count count) {
  return value = shift_right(+value, count), value;
}

// In a template or a macro, the same text may also call an operator of the user's.
#define CW_SHIFT_OF_CLASS(NAME, OPERATOR)                                             \
  template <class Value, class Count, IfClass<Value> = 0>                             \
  constexpr auto NAME(Value&& value, Count count) -> decltype(value OPERATOR count) { \
    return value OPERATOR count;                                                      \
  }
CW_SHIFT_OF_CLASS(shift_left, <<)
CW_SHIFT_OF_CLASS(shift_right, >>)
CW_SHIFT_OF_CLASS(shift_left_in_place, <<=)
CW_SHIFT_OF_CLASS(shift_right_in_place, >>=)
#undef CW_SHIFT_OF_CLASS

}  // namespace crosswarp
#endif
