// CUDA converts a value beyond an integer's range to the nearest limit, and NaN to 0.
//
// A compiler flag does that where no kernel uses warps. Intel's runtime for CPUs cannot compile its result
// for sub-groups of 32.
#pragma once

#include <limits>
#include <type_traits>

namespace cw {

template <class T>
constexpr bool is_saturated = std::is_integral_v<T> && !std::is_same_v<std::remove_cv_t<T>, bool>;

/// What CUDA makes of `x` on its way to `Target`. It saturates to 32 bits at least. In a template, a value
/// that is not floating, or not bound for an integer, passes as it is.
template <class Target, class Value>
constexpr auto saturate(Value x) {
  if constexpr (std::is_floating_point_v<Value> && is_saturated<Target>) {
    using Word = std::conditional_t<std::is_signed_v<Target>, int, unsigned>;
    using Integer = std::conditional_t<sizeof(Target) < sizeof(Word), Word, std::remove_cv_t<Target>>;
    using Limits = std::numeric_limits<Integer>;
    if (x >= static_cast<Value>((Limits::max)())) return (Limits::max)();
    if (x > static_cast<Value>((Limits::min)())) return static_cast<Integer>(x);
    return x != x ? Integer(0) : (Limits::min)();  // NOLINT(misc-redundant-expression): true of NaN.
  } else {
    return x;
  }
}

template <class Integer>
struct Saturating {
  Integer& place;

  template <class Value>
  constexpr Integer& operator=(Value x) const {
    return place = saturate<Integer>(x);
  }

#define CW_UPDATE(OPERATOR)                                \
  template <class Value>                                   \
  constexpr Integer& operator OPERATOR##=(Value x) const { \
    return *this = place OPERATOR x;                       \
  }
  CW_UPDATE(+)
  CW_UPDATE(-)
  CW_UPDATE(*)
  CW_UPDATE(/)
#undef CW_UPDATE
};

/// `saturating(count) *= 1.5f` saturates what it stores, if the place is an integer's.
template <class Place>
constexpr decltype(auto) saturating(Place&& place) {
  using Type = std::remove_reference_t<Place>;
  if constexpr (is_saturated<Type>) {
    return Saturating<Type>{place};
  } else {
    return static_cast<Place&&>(place);
  }
}

}  // namespace cw
