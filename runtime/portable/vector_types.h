// CUDA's vector types, which are plain aggregates with CUDA's alignment, their make_ functions, and dim3.
// Valid as C too.
#pragma once
#define CW_VECTOR_TYPES_H

#include "config.h"

#ifdef CW_LOWERING
#include <vector_functions.h>
#define CW_VECTOR_TYPE(NAME, ALIGNMENT, ...)
#else
#define CW_VECTOR_TYPE(NAME, ALIGNMENT, ...)                \
  typedef struct __attribute__((aligned(ALIGNMENT))) NAME { \
    __VA_ARGS__;                                            \
  } NAME;
#endif

#ifdef __cplusplus
#define CW_VECTOR_OF(NAME, ...) \
  NAME { __VA_ARGS__ }
#else
#define CW_VECTOR_OF(NAME, ...) \
  (NAME) { __VA_ARGS__ }
#endif

#define CW_VECTOR_OF_FOUR(NAME, T, ALIGNMENT)   \
  CW_VECTOR_TYPE(NAME, ALIGNMENT, T x, y, z, w) \
  CW_HOST_DEVICE NAME make_##NAME(T x, T y, T z, T w) { return CW_VECTOR_OF(NAME, x, y, z, w); }
#define CW_VECTORS(NAME, T)                                                                       \
  CW_VECTOR_TYPE(NAME##1, sizeof(T), T x)                                                         \
  CW_VECTOR_TYPE(NAME##2, 2 * sizeof(T), T x, y)                                                  \
  CW_VECTOR_TYPE(NAME##3, sizeof(T), T x, y, z)                                                   \
  CW_HOST_DEVICE NAME##1 make_##NAME##1(T x) { return CW_VECTOR_OF(NAME##1, x); }                 \
  CW_HOST_DEVICE NAME##2 make_##NAME##2(T x, T y) { return CW_VECTOR_OF(NAME##2, x, y); }         \
  CW_HOST_DEVICE NAME##3 make_##NAME##3(T x, T y, T z) { return CW_VECTOR_OF(NAME##3, x, y, z); } \
  CW_VECTOR_OF_FOUR(NAME##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)
#define CW_WIDE_VECTORS(NAME, T)        \
  CW_VECTORS(NAME, T)                   \
  CW_VECTOR_OF_FOUR(NAME##4_16a, T, 16) \
  CW_VECTOR_OF_FOUR(NAME##4_32a, T, 32)

CW_VECTORS(char, signed char)
CW_VECTORS(uchar, unsigned char)
CW_VECTORS(short, short)
CW_VECTORS(ushort, unsigned short)
CW_VECTORS(int, int)
CW_VECTORS(uint, unsigned)
CW_VECTORS(float, float)
CW_WIDE_VECTORS(long, long)
CW_WIDE_VECTORS(ulong, unsigned long)
CW_WIDE_VECTORS(longlong, long long)
CW_WIDE_VECTORS(ulonglong, unsigned long long)
CW_WIDE_VECTORS(double, double)

#undef CW_VECTOR_TYPE
#undef CW_VECTOR_OF
#undef CW_VECTOR_OF_FOUR
#undef CW_VECTORS
#undef CW_WIDE_VECTORS

#ifndef CW_LOWERING
typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  constexpr dim3(unsigned vx = 1, unsigned vy = 1, unsigned vz = 1) : x(vx), y(vy), z(vz) {}
  constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;
#endif
