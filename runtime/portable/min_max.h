// CUDA's min and max, which also take mixed types.
#pragma once

#include "primitives.h"

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

#define CW_MIXED(NAME, NARROW, WIDE, NARROW_CHOICE, WIDE_CHOICE)                                  \
  CW_HOST_DEVICE_API NARROW NAME(NARROW a, NARROW b) { return NARROW_CHOICE(a, b); }              \
  CW_HOST_DEVICE_API WIDE NAME(WIDE a, WIDE b) { return WIDE_CHOICE(a, b); }                      \
  CW_HOST_DEVICE_API WIDE NAME(NARROW a, WIDE b) { return WIDE_CHOICE(static_cast<WIDE>(a), b); } \
  CW_HOST_DEVICE_API WIDE NAME(WIDE a, NARROW b) { return WIDE_CHOICE(a, static_cast<WIDE>(b)); }
#define CW_EXTREMUM(NAME)                                                                       \
  CW_MIXED(NAME, int, unsigned, cw::NAME, cw::NAME)                                             \
  CW_MIXED(NAME, long, unsigned long, cw::NAME, cw::NAME)                                       \
  CW_MIXED(NAME, long long, unsigned long long, cw::NAME, cw::NAME)                             \
  CW_MIXED(NAME, float, double, f##NAME##f, f##NAME)                                            \
  CW_HOST_DEVICE_API unsigned u##NAME(unsigned a, unsigned b) { return cw::NAME(a, b); }        \
  CW_HOST_DEVICE_API long long ll##NAME(long long a, long long b) { return cw::NAME(a, b); }    \
  CW_HOST_DEVICE_API unsigned long long ull##NAME(unsigned long long a, unsigned long long b) { \
    return cw::NAME(a, b);                                                                      \
  }

CW_EXTREMUM(min)
CW_EXTREMUM(max)

#undef CW_MIXED
#undef CW_EXTREMUM
#pragma pop_macro("min")
#pragma pop_macro("max")
