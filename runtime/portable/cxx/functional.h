// The function objects that libcu++ adds to C++17's.
#pragma once

#include <functional>
#include <type_traits>
#include <utility>

#include "../config.h"

namespace crosswarp {
namespace cxx {

// A temporary comes back by value: rocThrust's iterators would keep a reference to it too long.
struct identity {
  template <class Value>
  CW_HOST_DEVICE constexpr Value operator()(Value&& value) const {
    return std::forward<Value>(value);
  }
};

#define CW_DEFINE_CHOICE(name, choice)                                                                 \
  template <class Value = void>                                                                        \
  struct name {                                                                                        \
    CW_HOST_DEVICE constexpr Value operator()(const Value& a, const Value& b) const { return choice; } \
  };                                                                                                   \
  template <>                                                                                          \
  struct name<void> {                                                                                  \
    template <class Left, class Right>                                                                 \
    CW_HOST_DEVICE constexpr std::common_type_t<Left, Right> operator()(const Left& a,                 \
                                                                        const Right& b) const {        \
      return choice;                                                                                   \
    }                                                                                                  \
  };

CW_DEFINE_CHOICE(maximum, a < b ? b : a)
CW_DEFINE_CHOICE(minimum, a < b ? a : b)

#undef CW_DEFINE_CHOICE

// Clang finds the return type of a device lambda by itself.
template <class Result, class Function>
CW_HOST_DEVICE std::decay_t<Function> proclaim_return_type(Function&& function) {
  return std::forward<Function>(function);
}

}  // namespace cxx
}  // namespace crosswarp
