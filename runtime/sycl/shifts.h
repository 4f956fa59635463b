// A count that reaches the width shifts every bit out on NVIDIA's GPUs, and wraps round on other devices.
// Code that builds masks often relies on the former.
#pragma once

namespace cw {

template <class Value, class Count>
constexpr auto shift_left(Value value, Count count) -> decltype(+value) {
  return static_cast<unsigned>(count) < 8 * sizeof(+value) ? value << count : 0;
}

template <class Value, class Count>
constexpr auto shift_right(Value value, Count count) -> decltype(+value) {
  return static_cast<unsigned>(count) < 8 * sizeof(+value) ? value >> count : value < 0 ? -1 : 0;
}

}  // namespace cw
