// double4_16a, double4_32a and their kin: vectors of four 8-byte elements with a stated alignment.
#pragma once

#include <hip/hip_runtime.h>

#define CW_ALIGNED_VECTOR(NAME, ELEMENT, ALIGNMENT)                                                \
  typedef struct __attribute__((aligned(ALIGNMENT))) NAME {                                        \
    ELEMENT x, y, z, w;                                                                            \
  } NAME;                                                                                          \
  static inline __host__ __device__ NAME make_##NAME(ELEMENT x, ELEMENT y, ELEMENT z, ELEMENT w) { \
    const NAME vector = {x, y, z, w};                                                              \
    return vector;                                                                                 \
  }
#define CW_ALIGNED_VECTORS(NAME, ELEMENT)     \
  CW_ALIGNED_VECTOR(NAME##4_16a, ELEMENT, 16) \
  CW_ALIGNED_VECTOR(NAME##4_32a, ELEMENT, 32)

CW_ALIGNED_VECTORS(long, long)
CW_ALIGNED_VECTORS(ulong, unsigned long)
CW_ALIGNED_VECTORS(longlong, long long)
CW_ALIGNED_VECTORS(ulonglong, unsigned long long)
CW_ALIGNED_VECTORS(double, double)

#undef CW_ALIGNED_VECTOR
#undef CW_ALIGNED_VECTORS
