// The function objects that libcu++ adds to C++17's.
#pragma once

#include <hip/hip_runtime.h>

#include <functional>
#include <type_traits>
#include <utility>

namespace crosswarp {
namespace cxx {

// A temporary comes back by value: rocThrust's iterators would keep a reference to it too long.
struct identity {
  template <class Value>
  __host__ __device__ constexpr Value operator()(Value&& value) const {
    return std::forward<Value>(value);
  }
};

#define CW_DEFINE_CHOICE(name, choice)                                                                      \
  template <class Value = void>                                                                             \
  struct name {                                                                                             \
    __host__ __device__ constexpr Value operator()(const Value& a, const Value& b) const { return choice; } \
  };                                                                                                        \
  template <>                                                                                               \
  struct name<void> {                                                                                       \
    template <class Left, class Right>                                                                      \
    __host__ __device__ constexpr std::common_type_t<Left, Right> operator()(const Left& a,                 \
                                                                             const Right& b) const {        \
      return choice;                                                                                        \
    }                                                                                                       \
  };

CW_DEFINE_CHOICE(maximum, a < b ? b : a)
CW_DEFINE_CHOICE(minimum, a < b ? a : b)

#undef CW_DEFINE_CHOICE

// Clang finds the return type of a device lambda by itself.
template <class Result, class Function>
__host__ __device__ std::decay_t<Function> proclaim_return_type(Function&& function) {
  return std::forward<Function>(function);
}

}  // namespace cxx
}  // namespace crosswarp
