// Rounding in a chosen direction, worked out from the nearest value and the sign of its error.
#pragma once

#include <hip/hip_runtime.h>

#include <limits>
#include <type_traits>

namespace crosswarp {
namespace numeric {

// Named as the suffixes of CUDA's intrinsics: to nearest, to zero, up and down.
enum class Rounding { rn, rz, ru, rd };

// Calls MACRO(MODE, ...) for each rounding mode.
#define CW_EACH_ROUNDING(MACRO, ...) \
  MACRO(rn, __VA_ARGS__) MACRO(rz, __VA_ARGS__) MACRO(ru, __VA_ARGS__) MACRO(rd, __VA_ARGS__)

template <class Real>
using Bits = std::conditional_t<sizeof(Real) == 2, unsigned short,
                                std::conditional_t<sizeof(Real) == 4, unsigned, unsigned long long>>;

template <class Real>
__host__ __device__ __forceinline__ Bits<Real> bits_of(Real x) {
  return __builtin_bit_cast(Bits<Real>, x);
}

template <class Real>
__host__ __device__ __forceinline__ Real from_bits(Bits<Real> bits) {
  return __builtin_bit_cast(Real, bits);
}

// -1, 0 or 1. NaN gives 0.
template <class Number>
__host__ __device__ __forceinline__ int compare(Number a, Number b) {
  return (a > b) - (a < b);
}

// In the next two functions, `error` is the sign of the exact value minus `nearest`.
template <Rounding Mode, class Real>
__host__ __device__ __forceinline__ Real redirect(Real nearest, int error) {
  const bool negative = bits_of(nearest) >> (8 * sizeof(Real) - 1);
  const int outward = negative ? -error : error;
  const bool wants_outward = Mode == (negative ? Rounding::rd : Rounding::ru);
  if (Mode == Rounding::rn || wants_outward != (outward > 0)) return nearest;
  return from_bits<Real>(bits_of(nearest) + outward);
}

// The neighbour with an odd last bit, if the value is inexact. Unlike the nearest, it can be rounded again.
template <class Real>
__host__ __device__ __forceinline__ Real to_odd(Real nearest, int error) {
  return from_bits<Real>(bits_of(redirect<Rounding::rz>(nearest, error)) | (error != 0));
}

// Floats that round to any format of at most 22 bits as the argument itself would.
__host__ __device__ __forceinline__ float to_odd_float(float x) { return x; }

__host__ __device__ __forceinline__ float to_odd_float(double x) {
  const float nearest = float(x);
  return to_odd(nearest, compare<double>(x, nearest));
}

template <class Integer, std::enable_if_t<std::is_integral<Integer>::value, int> = 0>
__host__ __device__ __forceinline__ float to_odd_float(Integer x) {
  const float nearest = float(x);
  const bool beyond_range = nearest >= 2 * float((std::numeric_limits<Integer>::max)() / 2 + 1);
  return to_odd(nearest, beyond_range ? -1 : compare(x, Integer(nearest)));
}

// As NVIDIA GPUs convert: values out of range saturate, and NaN is 0 unless either type has 64 bits.
template <class Integer, Rounding Mode = Rounding::rz, class Real>
__host__ __device__ __forceinline__ Integer to_integer(Real x) {
  constexpr Integer lowest = std::numeric_limits<Integer>::lowest();
  constexpr Integer highest = (std::numeric_limits<Integer>::max)();
  if (x != x)
    return sizeof(Integer) == 8 || sizeof(Real) == 8 ? Integer(1ull << (8 * sizeof(Integer) - 1)) : 0;
  if (Mode == Rounding::rn) x = __builtin_elementwise_roundeven(x);
  if (Mode == Rounding::ru) x = __builtin_elementwise_ceil(x);
  if (Mode == Rounding::rd) x = __builtin_elementwise_floor(x);
  return x <= Real(lowest) ? lowest : x >= Real(highest) ? highest : Integer(x);
}

}  // namespace numeric
}  // namespace crosswarp
