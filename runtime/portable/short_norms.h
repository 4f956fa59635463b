// The lengths of vectors of two to four elements, and their reciprocals.
#pragma once

#include "primitives.h"

#define CW_LENGTHS(REAL, SUFFIX)                                                                     \
  CW_DEVICE_API REAL norm3d##SUFFIX(REAL a, REAL b, REAL c) { return hypot(hypot(a, b), c); }        \
  CW_DEVICE_API REAL norm4d##SUFFIX(REAL a, REAL b, REAL c, REAL d) {                                \
    return hypot(hypot(a, b), hypot(c, d));                                                          \
  }                                                                                                  \
  CW_DEVICE_API REAL rhypot##SUFFIX(REAL a, REAL b) { return 1 / hypot(a, b); }                      \
  CW_DEVICE_API REAL rnorm3d##SUFFIX(REAL a, REAL b, REAL c) { return 1 / norm3d##SUFFIX(a, b, c); } \
  CW_DEVICE_API REAL rnorm4d##SUFFIX(REAL a, REAL b, REAL c, REAL d) {                               \
    return 1 / norm4d##SUFFIX(a, b, c, d);                                                           \
  }

CW_LENGTHS(double, )
CW_LENGTHS(float, f)

#undef CW_LENGTHS
