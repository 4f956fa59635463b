// The length of a vector of any dimension. HIP's squares overflow and underflow; CUDA's do not.
#pragma once

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

#include "config.h"

namespace crosswarp {

// Raises the length to the power 1 or -1.
template <int Power, class Real>
__device__ Real vector_length(int dimension, const Real* vector) {
  Real largest = 0;
  for (int i = 0; i < dimension; ++i) largest = fmax(largest, fabs(vector[i]));
  if (__builtin_isinf(largest)) return Power > 0 ? largest : 0;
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

#define CW_LENGTH(REAL, NAME, POWER)                                         \
  __device__ inline REAL NAME(int dimension, const REAL* vector) CW_PREFER { \
    return crosswarp::vector_length<POWER>(dimension, vector);               \
  }
CW_LENGTH(double, norm, 1)
CW_LENGTH(float, normf, 1)
CW_LENGTH(double, rnorm, -1)
CW_LENGTH(float, rnormf, -1)
#undef CW_LENGTH
#endif
