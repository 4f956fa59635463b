// Bessel functions. Those of a float are computed in double precision.
#pragma once

#include "elementary.h"
#include "numeric/bessel.h"

CW_MATH_FUNCTION(crosswarp::bessel, j0)
CW_MATH_FUNCTION(crosswarp::bessel, j1)
CW_MATH_FUNCTION(crosswarp::bessel, y0)
CW_MATH_FUNCTION(crosswarp::bessel, y1)

#define CW_OF_ANY_ORDER(NAME)                                                                            \
  CW_OVER_LIBC CW_DEVICE double NAME(int order, double x) { return crosswarp::bessel::NAME(order, x); }  \
  CW_OVER_LIBC CW_DEVICE float NAME##f(int order, float x) { return crosswarp::bessel::NAME(order, x); } \
  CW_HOST_DEVICE_API float NAME(int order, float x) { return NAME##f(order, x); }
CW_OF_ANY_ORDER(jn)
CW_OF_ANY_ORDER(yn)
#undef CW_OF_ANY_ORDER

#define CW_MODIFIED(ORDER)                                                                             \
  CW_DEVICE_API double cyl_bessel_i##ORDER(double x) { return crosswarp::bessel::modified(ORDER, x); } \
  CW_DEVICE_API float cyl_bessel_i##ORDER(float x) { return crosswarp::bessel::modified(ORDER, x); }   \
  CW_DEVICE_API float cyl_bessel_i##ORDER##f(float x) { return crosswarp::bessel::modified(ORDER, x); }
CW_MODIFIED(0)
CW_MODIFIED(1)
#undef CW_MODIFIED
