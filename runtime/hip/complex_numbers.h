// The functions of cuComplex.h that scale their operands. HIP's overflow once a square does. Valid as C too.
#pragma once

#include <hip/hip_complex.h>
#include <math.h>

#define CW_COMPLEX_FUNCTIONS(COMPLEX, REAL, SUFFIX)                                                    \
  static inline __host__ __device__ REAL cwCabs##SUFFIX(COMPLEX z) { return hypot##SUFFIX(z.x, z.y); } \
                                                                                                       \
  static inline __host__ __device__ COMPLEX cwCdiv##SUFFIX(COMPLEX a, COMPLEX b) {                     \
    const REAL scale = 1 / (fabs##SUFFIX(b.x) + fabs##SUFFIX(b.y));                                    \
    const REAL ax = a.x * scale, ay = a.y * scale, bx = b.x * scale, by = b.y * scale;                 \
    const REAL inverse = 1 / (bx * bx + by * by);                                                      \
    return make_##COMPLEX((ax * bx + ay * by) * inverse, (ay * bx - ax * by) * inverse);               \
  }

CW_COMPLEX_FUNCTIONS(hipFloatComplex, float, f)
CW_COMPLEX_FUNCTIONS(hipDoubleComplex, double, )

#undef CW_COMPLEX_FUNCTIONS
