#pragma once

#include <concepts>
#include <crosswarp/executor/errors.hpp>
#include <cstdint>
#include <limits>
#include <string>

namespace crosswarp::inline v1 {

/// The extent of a grid or a block. It converts from an integer, and from CUDA's `dim3` and its like.
struct Dim3 {
  unsigned x = 1;
  unsigned y = 1;
  unsigned z = 1;

  constexpr Dim3() = default;

  template <std::integral X, std::integral Y = unsigned, std::integral Z = unsigned>
  constexpr Dim3(X width, Y height = 1, Z depth = 1)
      : x(extent(width)), y(extent(height)), z(extent(depth)) {}

  template <class T>
    requires requires(const T& other) { other.x + other.y + other.z; }
  constexpr Dim3(const T& other) : Dim3(other.x, other.y, other.z) {}

  [[nodiscard]] constexpr std::uint64_t count() const { return std::uint64_t{x} * y * z; }
  constexpr bool operator==(const Dim3&) const = default;

 private:
  template <std::integral T>
  static constexpr unsigned extent(T value) {
    // A negative value wraps to a huge one.
    if (static_cast<std::uintmax_t>(value) > std::numeric_limits<unsigned>::max()) {
      throw ArgumentError(std::to_string(value) + " cannot be an extent of a grid or a block");
    }
    return static_cast<unsigned>(value);
  }
};

}  // namespace crosswarp::inline v1
