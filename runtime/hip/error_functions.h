// The inverse and scaled error functions and the normal distribution, which HIP has only on the device.
#pragma once

#ifdef __HIPCC__
#include "math_overloads.h"
#include "portable/numeric/error_functions.h"

#define CW_ON_HOST(NAME)                                                                  \
  __host__ inline double NAME(double x) CW_PREFER { return crosswarp::numeric::NAME(x); } \
  CW_FLOAT_VERSIONS(NAME)

CW_ON_HOST(erfcx)
CW_ON_HOST(erfinv)
CW_ON_HOST(erfcinv)
CW_ON_HOST(normcdf)
CW_ON_HOST(normcdfinv)

#undef CW_ON_HOST
#endif
