// The part of the C and C++ libraries that device code can call, and the headers that nvcc implies.
#pragma once

#include <stddef.h>

#include "../host_defines.h"

#define __CW_IN_STD(NAME) \
  namespace std {         \
  using ::NAME;           \
  }
#define __CW_OVERLOADS(SIGNATURE, NAME) \
  __device__ SIGNATURE(double, NAME);   \
  __device__ SIGNATURE(float, NAME);    \
  __CW_IN_STD(NAME)
#define __CW_MATH(SIGNATURE, NAME)      \
  __CW_OVERLOADS(SIGNATURE, NAME)       \
  __device__ SIGNATURE(float, NAME##f); \
  __CW_IN_STD(NAME##f)

#define __CW_UNARY(T, NAME) T NAME(T)
#define __CW_BINARY(T, NAME) T NAME(T, T)
#define __CW_TERNARY(T, NAME) T NAME(T, T, T)
#define __CW_TO_INT(T, NAME) int NAME(T)
#define __CW_TO_LONG(T, NAME) long NAME(T)
#define __CW_TO_LONG_LONG(T, NAME) long long NAME(T)
#define __CW_PREDICATE(T, NAME) bool NAME(T)
#define __CW_RELATION(T, NAME) bool NAME(T, T)
#define __CW_SCALE(T, NAME) T NAME(T, int)
#define __CW_SCALE_LONG(T, NAME) T NAME(T, long)
#define __CW_FREXP(T, NAME) T NAME(T, int*)
#define __CW_MODF(T, NAME) T NAME(T, T*)
#define __CW_REMQUO(T, NAME) T NAME(T, T, int*)

__CW_MATH(__CW_UNARY, acos)
__CW_MATH(__CW_UNARY, acosh)
__CW_MATH(__CW_UNARY, asin)
__CW_MATH(__CW_UNARY, asinh)
__CW_MATH(__CW_UNARY, atan)
__CW_MATH(__CW_UNARY, atanh)
__CW_MATH(__CW_UNARY, cbrt)
__CW_MATH(__CW_UNARY, ceil)
__CW_MATH(__CW_UNARY, cos)
__CW_MATH(__CW_UNARY, cosh)
__CW_MATH(__CW_UNARY, erf)
__CW_MATH(__CW_UNARY, erfc)
__CW_MATH(__CW_UNARY, exp)
__CW_MATH(__CW_UNARY, exp2)
__CW_MATH(__CW_UNARY, expm1)
__CW_MATH(__CW_UNARY, fabs)
__CW_MATH(__CW_UNARY, floor)
__CW_MATH(__CW_UNARY, lgamma)
__CW_MATH(__CW_UNARY, log)
__CW_MATH(__CW_UNARY, log10)
__CW_MATH(__CW_UNARY, log1p)
__CW_MATH(__CW_UNARY, log2)
__CW_MATH(__CW_UNARY, logb)
__CW_MATH(__CW_UNARY, nearbyint)
__CW_MATH(__CW_UNARY, rint)
__CW_MATH(__CW_UNARY, round)
__CW_MATH(__CW_UNARY, sin)
__CW_MATH(__CW_UNARY, sinh)
__CW_MATH(__CW_UNARY, sqrt)
__CW_MATH(__CW_UNARY, tan)
__CW_MATH(__CW_UNARY, tanh)
__CW_MATH(__CW_UNARY, tgamma)
__CW_MATH(__CW_UNARY, trunc)
__CW_MATH(__CW_BINARY, atan2)
__CW_MATH(__CW_BINARY, copysign)
__CW_MATH(__CW_BINARY, fdim)
__CW_MATH(__CW_BINARY, fmax)
__CW_MATH(__CW_BINARY, fmin)
__CW_MATH(__CW_BINARY, fmod)
__CW_MATH(__CW_BINARY, hypot)
__CW_MATH(__CW_BINARY, nextafter)
__CW_MATH(__CW_BINARY, pow)
__CW_MATH(__CW_BINARY, remainder)
__CW_MATH(__CW_TERNARY, fma)
__CW_MATH(__CW_TO_INT, ilogb)
__CW_MATH(__CW_TO_LONG, lrint)
__CW_MATH(__CW_TO_LONG, lround)
__CW_MATH(__CW_TO_LONG_LONG, llrint)
__CW_MATH(__CW_TO_LONG_LONG, llround)
__CW_MATH(__CW_SCALE, ldexp)
__CW_MATH(__CW_SCALE, scalbn)
__CW_MATH(__CW_SCALE_LONG, scalbln)
__CW_MATH(__CW_FREXP, frexp)
__CW_MATH(__CW_MODF, modf)
__CW_MATH(__CW_REMQUO, remquo)
__CW_OVERLOADS(__CW_TO_INT, fpclassify)
__CW_OVERLOADS(__CW_PREDICATE, isfinite)
__CW_OVERLOADS(__CW_PREDICATE, isinf)
__CW_OVERLOADS(__CW_PREDICATE, isnan)
__CW_OVERLOADS(__CW_PREDICATE, isnormal)
__CW_OVERLOADS(__CW_PREDICATE, signbit)
__CW_OVERLOADS(__CW_RELATION, isgreater)
__CW_OVERLOADS(__CW_RELATION, isgreaterequal)
__CW_OVERLOADS(__CW_RELATION, isless)
__CW_OVERLOADS(__CW_RELATION, islessequal)
__CW_OVERLOADS(__CW_RELATION, islessgreater)
__CW_OVERLOADS(__CW_RELATION, isunordered)

__device__ int abs(int);
__device__ long abs(long);
__device__ long long abs(long long);
__CW_OVERLOADS(__CW_UNARY, abs)
__device__ long labs(long);
__device__ long long llabs(long long);
__device__ double nan(const char*);
__device__ float nanf(const char*);

extern "C" {
__device__ int printf(const char*, ...);
__device__ void* malloc(size_t);
__device__ void free(void*);
__device__ void* memcpy(void*, const void*, size_t);
__device__ void* memset(void*, int, size_t);
__device__ long clock();
__device__ void __assert_fail(const char*, const char*, unsigned, const char*) __attribute__((noreturn));
}

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cmath>
#include <cstdlib>
#include <new>
