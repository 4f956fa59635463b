// The parts of <utility> that device code cannot call before C++20.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "../config.h"

namespace crosswarp {
namespace cxx {

// Out of reach of argument-dependent lookup, where they would compete with the standard library's.
namespace hidden {

template <class Value, class Replacement = Value>
CW_HOST_DEVICE constexpr Value exchange(Value& target, Replacement&& replacement) {
  Value old = std::move(target);
  target = std::forward<Replacement>(replacement);
  return old;
}

template <class Value>
CW_HOST_DEVICE constexpr void swap(Value& a, Value& b) {
  b = hidden::exchange(a, std::move(b));
}

template <class Value, std::size_t Count>
CW_HOST_DEVICE constexpr void swap(Value (&a)[Count], Value (&b)[Count]) {
  for (std::size_t i = 0; i < Count; ++i) hidden::swap(a[i], b[i]);
}

}  // namespace hidden

using namespace hidden;

}  // namespace cxx
}  // namespace crosswarp
