// Floating-point intrinsics: fast approximations, chosen rounding modes, conversions and bit casts.
#pragma once

#include "../host_defines.h"

__device__ float __cosf(float);
__device__ float __exp10f(float);
__device__ float __expf(float);
__device__ float __fdividef(float, float);
__device__ float __log10f(float);
__device__ float __log2f(float);
__device__ float __logf(float);
__device__ float __powf(float, float);
__device__ float __saturatef(float);
__device__ void __sincosf(float, float*, float*);
__device__ float __sinf(float);
__device__ float __tanf(float);
__device__ float __tanhf(float);

// Declares NAME_rn (to nearest), NAME_rz (to zero), NAME_ru (up) and NAME_rd (down).
#define __CW_ROUNDED(RESULT, NAME, ...)     \
  __device__ RESULT NAME##_rn(__VA_ARGS__); \
  __device__ RESULT NAME##_rz(__VA_ARGS__); \
  __device__ RESULT NAME##_ru(__VA_ARGS__); \
  __device__ RESULT NAME##_rd(__VA_ARGS__);

__CW_ROUNDED(float, __fadd, float, float)
__CW_ROUNDED(float, __fsub, float, float)
__CW_ROUNDED(float, __fmul, float, float)
__CW_ROUNDED(float, __fdiv, float, float)
__CW_ROUNDED(float, __frcp, float)
__CW_ROUNDED(float, __fsqrt, float)
__CW_ROUNDED(float, __fmaf, float, float, float)
__CW_ROUNDED(float, __fmaf_ieee, float, float, float)
__device__ float __frsqrt_rn(float);

__CW_ROUNDED(double, __dadd, double, double)
__CW_ROUNDED(double, __dsub, double, double)
__CW_ROUNDED(double, __dmul, double, double)
__CW_ROUNDED(double, __ddiv, double, double)
__CW_ROUNDED(double, __drcp, double)
__CW_ROUNDED(double, __dsqrt, double)
__CW_ROUNDED(double, __fma, double, double, double)

__CW_ROUNDED(int, __float2int, float)
__CW_ROUNDED(unsigned, __float2uint, float)
__CW_ROUNDED(long long, __float2ll, float)
__CW_ROUNDED(unsigned long long, __float2ull, float)
__CW_ROUNDED(int, __double2int, double)
__CW_ROUNDED(unsigned, __double2uint, double)
__CW_ROUNDED(long long, __double2ll, double)
__CW_ROUNDED(unsigned long long, __double2ull, double)

__CW_ROUNDED(float, __double2float, double)
__CW_ROUNDED(float, __int2float, int)
__CW_ROUNDED(float, __uint2float, unsigned)
__CW_ROUNDED(float, __ll2float, long long)
__CW_ROUNDED(float, __ull2float, unsigned long long)
__CW_ROUNDED(double, __ll2double, long long)
__CW_ROUNDED(double, __ull2double, unsigned long long)
__device__ double __int2double_rn(int);
__device__ double __uint2double_rn(unsigned);

__device__ int __float_as_int(float);
__device__ unsigned __float_as_uint(float);
__device__ float __int_as_float(int);
__device__ float __uint_as_float(unsigned);
__device__ long long __double_as_longlong(double);
__device__ double __longlong_as_double(long long);
__device__ int __double2hiint(double);
__device__ int __double2loint(double);
__device__ double __hiloint2double(int hi, int lo);
