// Built-ins that Intel's CPU runtime fails to link into a kernel whose sub-groups are as wide as a warp.
#ifndef CROSSWARP_KERNEL_INTEL_CPU_H
#define CROSSWARP_KERNEL_INTEL_CPU_H

#include "base.h"

#define CW__SATURATING_CONVERSION(Float, T, least, most)                              \
  CW_FUNCTION T cw__convert_##T##_sat(Float x) {                                      \
    return isnan(x) ? 0 : x <= (Float)least ? least : x >= (Float)most ? most : (T)x; \
  }

#define CW__SATURATING_CONVERSIONS(Float)                    \
  CW__SATURATING_CONVERSION(Float, int, INT_MIN, INT_MAX)    \
  CW__SATURATING_CONVERSION(Float, uint, 0, UINT_MAX)        \
  CW__SATURATING_CONVERSION(Float, long, LONG_MIN, LONG_MAX) \
  CW__SATURATING_CONVERSION(Float, ulong, 0, ULONG_MAX)

CW__SATURATING_CONVERSIONS(float)
CW__SATURATING_CONVERSIONS(double)

CW_FUNCTION double cw__power_of_two(int exponent) { return as_double((long)(exponent + 1023) << 52); }

// A step down stops 53 bits short of the subnormal numbers, so that only the last product is rounded.
CW_FUNCTION double cw__ldexp(double x, int exponent) {
  for (int i = 0; i < 2; ++i) {
    const int step = exponent > 1023 ? 1023 : exponent < -1022 ? -1022 + 53 : 0;
    x *= cw__power_of_two(step);
    exponent -= step;
  }
  return x * cw__power_of_two(clamp(exponent, -1022, 1023));
}

CW_FUNCTION float cw__ldexp(float x, int exponent) {
  return (float)(x * cw__power_of_two(clamp(exponent, -500, 500)));
}

#define convert_int_sat cw__convert_int_sat
#define convert_uint_sat cw__convert_uint_sat
#define convert_long_sat cw__convert_long_sat
#define convert_ulong_sat cw__convert_ulong_sat
#define ldexp cw__ldexp

#endif
