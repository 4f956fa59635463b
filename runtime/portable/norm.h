// The length of a vector of any dimension. As in CUDA, no square overflows or underflows.
#pragma once

#include "primitives.h"

namespace crosswarp {

// Raises the length to the power 1 or -1.
template <int Power, class Real>
CW_DEVICE Real vector_length(int dimension, const Real* vector) {
  Real largest = 0;
  for (int i = 0; i < dimension; ++i) largest = fmax(largest, fabs(vector[i]));
  if (isinf(largest)) return Power > 0 ? largest : 0;
  int exponent;
  frexp(largest, &exponent);
  Real sum = 0;
  for (int i = 0; i < dimension; ++i) {
    const Real scaled = ldexp(vector[i], -exponent);
    sum += scaled * scaled;
  }
  return ldexp(Power > 0 ? sqrt(sum) : 1 / sqrt(sum), Power * exponent);
}

}  // namespace crosswarp

#define CW_LENGTH(REAL, NAME, POWER)                           \
  CW_DEVICE_API REAL NAME(int dimension, const REAL* vector) { \
    return crosswarp::vector_length<POWER>(dimension, vector); \
  }
CW_LENGTH(double, norm, 1)
CW_LENGTH(float, normf, 1)
CW_LENGTH(double, rnorm, -1)
CW_LENGTH(float, rnormf, -1)
#undef CW_LENGTH
