// The floating-point functions that OpenCL's built-ins do not give as CUDA does.
#ifndef CROSSWARP_KERNEL_MATH_H
#define CROSSWARP_KERNEL_MATH_H

#include "base.h"

#if CW_NVIDIA

// The same instructions as __expf and its like.
#define CW__FAST(function) native_##function
CW_FUNCTION float cw_fast_divide(float x, float y) { return native_divide(x, y); }

// An instruction that names its rounding is never fused.
#define CW__UNFUSED(name, T, instruction, constraint)                                            \
  CW_FUNCTION T name(T x, T y) {                                                                 \
    T result;                                                                                    \
    __asm__(instruction " %0, %1, %2;" : "=" constraint(result) : constraint(x), constraint(y)); \
    return result;                                                                               \
  }

CW__UNFUSED(cw_add_unfused, float, "add.rn.f32", "f")
CW__UNFUSED(cw_add_unfused, double, "add.rn.f64", "d")
CW__UNFUSED(cw_multiply_unfused, float, "mul.rn.f32", "f")
CW__UNFUSED(cw_multiply_unfused, double, "mul.rn.f64", "d")

#else

// OpenCL promises no accuracy at all for its native functions.
#define CW__FAST(function) function
CW_FUNCTION float cw_fast_divide(float x, float y) { return x / y; }

// OpenCL fuses only within one expression.
#define CW__UNFUSED(T)                                     \
  CW_FUNCTION T cw_add_unfused(T x, T y) { return x + y; } \
  CW_FUNCTION T cw_multiply_unfused(T x, T y) { return x * y; }

CW__UNFUSED(float)
#if CW_HAS_DOUBLE
CW__UNFUSED(double)
#endif

#endif

CW_FUNCTION float cw_fast_exp(float x) { return CW__FAST(exp)(x); }
CW_FUNCTION float cw_fast_exp2(float x) { return CW__FAST(exp2)(x); }
CW_FUNCTION float cw_fast_log(float x) { return CW__FAST(log)(x); }
CW_FUNCTION float cw_fast_log2(float x) { return CW__FAST(log2)(x); }
CW_FUNCTION float cw_fast_sin(float x) { return CW__FAST(sin)(x); }
CW_FUNCTION float cw_fast_cos(float x) { return CW__FAST(cos)(x); }

// OpenCL's ilogb leaves the results for zero and NaN to the device, and Intel's cannot be used with warps.
CW_FUNCTION int cw_ilogb(float x) { return x == 0 || isnan(x) ? INT_MIN : isinf(x) ? INT_MAX : (int)logb(x); }
#if CW_HAS_DOUBLE
CW_FUNCTION int cw_ilogb(double x) {
  return x == 0 || isnan(x) ? INT_MIN : isinf(x) ? INT_MAX : (int)logb(x);
}
#endif

#endif
