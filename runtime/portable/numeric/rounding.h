// Rounding in a chosen direction, worked out from the nearest value and the sign of its error.
#pragma once

#include <limits>

#include "bits.h"

namespace crosswarp {
namespace numeric {

// Named as the suffixes of CUDA's intrinsics: to nearest, to zero, up and down.
enum class Rounding { rn, rz, ru, rd };

// These call MACRO(MODE, ...) for each rounding mode, or for all but the nearest.
#define CW_EACH_ROUNDING(MACRO, ...) MACRO(rn, __VA_ARGS__) CW_EACH_DIRECTION(MACRO, __VA_ARGS__)
#define CW_EACH_DIRECTION(MACRO, ...) MACRO(rz, __VA_ARGS__) MACRO(ru, __VA_ARGS__) MACRO(rd, __VA_ARGS__)

// What `to_integer` must be given to round in a mode.
#define CW_WHOLE_rn(x) rint(x)
#define CW_WHOLE_rz(x) (x)
#define CW_WHOLE_ru(x) ceil(x)
#define CW_WHOLE_rd(x) floor(x)

// -1, 0 or 1. NaN gives 0.
template <class Number>
CW_HOST_DEVICE int compare(Number a, Number b) {
  return (a > b) - (a < b);
}

// In the next two functions, `error` is the sign of the exact value minus `nearest`.
template <Rounding Mode, class Real>
CW_HOST_DEVICE Real redirect(Real nearest, int error) {
  const bool negative = bits_of(nearest) >> (8 * sizeof(Real) - 1);
  const int outward = negative ? -error : error;
  const bool wants_outward = Mode == (negative ? Rounding::rd : Rounding::ru);
  if (Mode == Rounding::rn || wants_outward != (outward > 0)) return nearest;
  return from_bits<Real>(bits_of(nearest) + outward);
}

// The neighbour with an odd last bit, if the value is inexact. Unlike the nearest, it can be rounded again.
template <class Real>
CW_HOST_DEVICE Real to_odd(Real nearest, int error) {
  return from_bits<Real>(bits_of(redirect<Rounding::rz>(nearest, error)) | (error != 0));
}

// The sign of `exact` minus `nearest`, which it was converted to.
template <class Real>
CW_HOST_DEVICE int conversion_error(double exact, Real nearest) {
  return compare<double>(exact, nearest);
}

template <class Integer, class Real, std::enable_if_t<std::is_integral<Integer>::value, int> = 0>
CW_HOST_DEVICE int conversion_error(Integer exact, Real nearest) {
  constexpr Real beyond_range = 2 * Real((std::numeric_limits<Integer>::max)() / 2 + 1);
  return nearest >= beyond_range ? -1 : compare(exact, Integer(nearest));
}

// Floats that round to any format of at most 22 bits as the argument itself would.
CW_HOST_DEVICE float to_odd_float(float x) { return x; }

template <class Number>
CW_HOST_DEVICE float to_odd_float(Number x) {
  const float nearest = float(x);
  return to_odd(nearest, conversion_error(x, nearest));
}

// As NVIDIA GPUs convert: values out of range saturate, and NaN is 0 unless either type has 64 bits.
template <class Integer, class Real>
CW_HOST_DEVICE Integer to_integer(Real x) {
  constexpr Integer lowest = std::numeric_limits<Integer>::lowest();
  constexpr Integer highest = (std::numeric_limits<Integer>::max)();
  constexpr Integer of_nan =
      sizeof(Integer) == 8 || sizeof(Real) == 8 ? Integer(1ull << (8 * sizeof(Integer) - 1)) : 0;
  if (x != x) return of_nan;
  return x <= Real(lowest) ? lowest : x >= Real(highest) ? highest : Integer(x);
}

// The IR's own conversion does that.
#ifdef CW_LOWERING
template <>
CW_HOST_DEVICE int to_integer<int>(float x) {
  return x;
}
template <>
CW_HOST_DEVICE unsigned to_integer<unsigned>(float x) {
  return x;
}
#endif

}  // namespace numeric
}  // namespace crosswarp
