// __float2int_rn and its kin.
#pragma once

#include "numeric/rounding.h"

#define CW_TO_INTEGER(MODE, REAL, NAME, INTEGER)                        \
  CW_DEVICE_API INTEGER __##REAL##2##NAME##_##MODE(REAL x) {            \
    return crosswarp::numeric::to_integer<INTEGER>(CW_WHOLE_##MODE(x)); \
  }
#define CW_TO_INTEGERS(REAL)                            \
  CW_EACH_ROUNDING(CW_TO_INTEGER, REAL, int, int)       \
  CW_EACH_ROUNDING(CW_TO_INTEGER, REAL, uint, unsigned) \
  CW_EACH_ROUNDING(CW_TO_INTEGER, REAL, ll, long long)  \
  CW_EACH_ROUNDING(CW_TO_INTEGER, REAL, ull, unsigned long long)

CW_TO_INTEGERS(float)
CW_TO_INTEGERS(double)

#undef CW_TO_INTEGER
#undef CW_TO_INTEGERS
