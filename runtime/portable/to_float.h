// __int2float_rn and its kin.
#pragma once

#include "numeric/rounding.h"

#define CW_DIRECTED(MODE, REAL, NAME, NUMBER)                               \
  CW_DEVICE_API REAL __##NAME##2##REAL##_##MODE(NUMBER x) {                 \
    using namespace crosswarp::numeric;                                     \
    return redirect<Rounding::MODE>(REAL(x), conversion_error(x, REAL(x))); \
  }
#define CW_NEAREST(REAL, NAME, NUMBER) \
  CW_DEVICE_API REAL __##NAME##2##REAL##_rn(NUMBER x) { return x; }
#define CW_ROUNDED(...) CW_NEAREST(__VA_ARGS__) CW_EACH_DIRECTION(CW_DIRECTED, __VA_ARGS__)

CW_ROUNDED(float, double, double)
CW_ROUNDED(float, int, int)
CW_ROUNDED(float, uint, unsigned)
CW_ROUNDED(float, ll, long long)
CW_ROUNDED(float, ull, unsigned long long)
CW_ROUNDED(double, ll, long long)
CW_ROUNDED(double, ull, unsigned long long)
CW_NEAREST(double, int, int)
CW_NEAREST(double, uint, unsigned)

#undef CW_DIRECTED
#undef CW_NEAREST
#undef CW_ROUNDED
