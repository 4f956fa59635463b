// Stands for cuComplex.h. Valid as C too.
#pragma once
#define CW_COMPLEX_NUMBERS_H

#include <math.h>

#include "vector_types.h"

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

#define CW_COMPLEX(COMPLEX, REAL, F)                                                                      \
  CW_HOST_DEVICE COMPLEX make_##COMPLEX(REAL re, REAL im) { return make_##REAL##2(re, im); }              \
  CW_HOST_DEVICE REAL cuCreal##F(COMPLEX z) { return z.x; }                                               \
  CW_HOST_DEVICE REAL cuCimag##F(COMPLEX z) { return z.y; }                                               \
  CW_HOST_DEVICE REAL cuCabs##F(COMPLEX z) { return hypot##F(z.x, z.y); }                                 \
  CW_HOST_DEVICE COMPLEX cuConj##F(COMPLEX z) { return make_##COMPLEX(z.x, -z.y); }                       \
  CW_HOST_DEVICE COMPLEX cuCadd##F(COMPLEX a, COMPLEX b) { return make_##COMPLEX(a.x + b.x, a.y + b.y); } \
  CW_HOST_DEVICE COMPLEX cuCsub##F(COMPLEX a, COMPLEX b) { return make_##COMPLEX(a.x - b.x, a.y - b.y); } \
  CW_HOST_DEVICE COMPLEX cuCmul##F(COMPLEX a, COMPLEX b) {                                                \
    return make_##COMPLEX(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                                  \
  }                                                                                                       \
  CW_HOST_DEVICE COMPLEX cuCfma##F(COMPLEX a, COMPLEX b, COMPLEX c) {                                     \
    return make_##COMPLEX(a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x);                      \
  }                                                                                                       \
  /* Both are scaled first, so that no square overflows. */                                               \
  CW_HOST_DEVICE COMPLEX cuCdiv##F(COMPLEX a, COMPLEX b) {                                                \
    const REAL scale = 1 / (fabs##F(b.x) + fabs##F(b.y));                                                 \
    a = make_##COMPLEX(a.x * scale, a.y * scale);                                                         \
    b = make_##COMPLEX(b.x * scale, b.y * scale);                                                         \
    const REAL inverse = 1 / (b.x * b.x + b.y * b.y);                                                     \
    return make_##COMPLEX((a.x * b.x + a.y * b.y) * inverse, (a.y * b.x - a.x * b.y) * inverse);          \
  }

CW_COMPLEX(cuFloatComplex, float, f)
CW_COMPLEX(cuDoubleComplex, double, )

#undef CW_COMPLEX

CW_HOST_DEVICE cuComplex make_cuComplex(float re, float im) { return make_float2(re, im); }
CW_HOST_DEVICE cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex z) { return make_double2(z.x, z.y); }
CW_HOST_DEVICE cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex z) {
  return make_float2((float)z.x, (float)z.y);
}
