// In CUDA a thread may leave before a barrier, and in SYCL it may not. A ported function keeps such a thread
// going with a flag cleared, under which it skips all work.
#pragma once

#include <type_traits>

#include "item.h"

namespace cw {

/// Whether the flag is set in any thread of the block. All of them must ask.
inline bool any_thread(bool flag) { return sycl::any_of_group(this_item().get_group(), flag); }

/// Orders the accesses of a warp's lanes, where they talk through volatile shared memory.
inline void warp_step() { sycl::group_barrier(sycl::ext::oneapi::this_work_item::get_sub_group()); }

/// The value, once every lane has read its own.
template <class T>
T in_step(T value) {
  warp_step();
  return value;
}

/// Stands in for an expression of type `T` that is not evaluated. It must not be written to.
template <class T>
decltype(auto) stand_in() {
  using Value = std::remove_reference_t<T>;
  if constexpr (std::is_lvalue_reference_v<T>) {
    alignas(Value) static constexpr char zeros[sizeof(Value)] = {};
    return *reinterpret_cast<Value*>(const_cast<char*>(zeros));
  } else {
    return Value();
  }
}

}  // namespace cw

/// CW_IF(flag, expression) evaluates the expression only if the flag is set, and is otherwise a zero of its
/// type.
#define CW_IF(flag, ...) ((flag) ? (__VA_ARGS__) : cw::stand_in<decltype((__VA_ARGS__))>())
