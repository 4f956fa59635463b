#pragma once

#include <algorithm>
#include <concepts>
#include <crosswarp/export.hpp>
#include <cstddef>
#include <cstdint>
#include <type_traits>

/// The types that kernels compute with. The host has the same types, with the same layout.
namespace crosswarp::ir {
inline namespace v1 {

/// IEEE half precision.
struct CROSSWARP_API Half {
  Half() = default;
  /// Rounds to nearest even.
  explicit Half(double value);
  explicit operator float() const;

  std::uint16_t bits = 0;
};

template <class T>
concept Integer = std::integral<T> && !std::same_as<T, bool> && !std::is_const_v<T> && sizeof(T) <= 8;
template <class T>
concept Floating = std::same_as<T, float> || std::same_as<T, double> || std::same_as<T, Half>;
template <class T>
concept Number = Integer<T> || Floating<T>;
template <class T>
concept Scalar = Number<T> || std::same_as<T, bool>;

/// Laid out as CUDA's float2, int3, uchar4 and so on.
template <Number T, int N>
  requires(N >= 2 && N <= 4)
struct alignas(N == 3 ? sizeof(T) : std::min<std::size_t>(N * sizeof(T), 16)) Vec {
  T& operator[](int index) { return components[index]; }
  const T& operator[](int index) const { return components[index]; }

  T components[N];
};

namespace detail {

template <class T>
struct Parts {
  using Component = T;
  static constexpr int count = 1;
};

template <class T, int N>
struct Parts<Vec<T, N>> {
  using Component = T;
  static constexpr int count = N;
};

}  // namespace detail

/// A vector's component, or the scalar itself.
template <class T>
using ComponentOf = typename detail::Parts<T>::Component;

template <class T>
concept Vector = (detail::Parts<T>::count > 1);
template <class T>
concept Data = Scalar<T> || Vector<T>;
/// A number, or a vector of them.
template <class T>
concept Numbers = Number<ComponentOf<T>>;
template <class T>
concept Integers = Integer<ComponentOf<T>>;
template <class T>
concept Floats = Floating<ComponentOf<T>>;

}  // namespace v1
}  // namespace crosswarp::ir
