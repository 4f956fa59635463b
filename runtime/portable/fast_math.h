// The approximate floating-point intrinsics, made as NVIDIA's are.
#pragma once

#include "primitives.h"

CW_DEVICE_API float __fdividef(float a, float b) { return cw::fast_divide(a, b); }
CW_OVER_LIBC CW_DEVICE float __expf(float x) { return cw::fast_exp(x); }
CW_OVER_LIBC CW_DEVICE float __exp10f(float x) { return cw::fast_exp2(x * 3.32192809F); }
CW_OVER_LIBC CW_DEVICE float __logf(float x) { return cw::fast_log(x); }
CW_OVER_LIBC CW_DEVICE float __log2f(float x) { return cw::fast_log2(x); }
CW_OVER_LIBC CW_DEVICE float __log10f(float x) { return cw::fast_log2(x) * 0.301029996F; }
CW_OVER_LIBC CW_DEVICE float __powf(float base, float exponent) {
  return cw::fast_exp2(cw::fast_log2(base) * exponent);
}
CW_OVER_LIBC CW_DEVICE float __sinf(float x) { return cw::fast_sin(x); }
CW_OVER_LIBC CW_DEVICE float __cosf(float x) { return cw::fast_cos(x); }
CW_OVER_LIBC CW_DEVICE float __tanf(float x) { return cw::fast_divide(cw::fast_sin(x), cw::fast_cos(x)); }
CW_OVER_LIBC CW_DEVICE float __tanhf(float x) { return tanhf(x); }

CW_OVER_LIBC CW_DEVICE void __sincosf(float x, float* sine, float* cosine) {
  *sine = cw::fast_sin(x);
  *cosine = cw::fast_cos(x);
}

// NaN gives 0.
CW_DEVICE_API float __saturatef(float x) { return x > 0 ? fminf(x, 1) : 0; }
