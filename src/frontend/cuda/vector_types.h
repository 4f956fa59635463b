// CUDA's vector types: plain aggregates with CUDA's alignment, and dim3. Valid as C too.
#ifndef __VECTOR_TYPES_H__
#define __VECTOR_TYPES_H__

#include "host_defines.h"

// Calls X(NAME, ELEMENT) for each family of vector types.
#define __CW_FOR_EACH_VECTOR(X) \
  X(char, signed char)          \
  X(uchar, unsigned char)       \
  X(short, short)               \
  X(ushort, unsigned short)     \
  X(int, int)                   \
  X(uint, unsigned int)         \
  X(float, float)               \
  __CW_FOR_EACH_WIDE_VECTOR(X)
#define __CW_FOR_EACH_WIDE_VECTOR(X) \
  X(long, long)                      \
  X(ulong, unsigned long)            \
  X(longlong, long long)             \
  X(ulonglong, unsigned long long)   \
  X(double, double)

#define __CW_VECTOR(NAME, ALIGNMENT, ...)                   \
  typedef struct __attribute__((aligned(ALIGNMENT))) NAME { \
    __VA_ARGS__;                                            \
  } NAME;
#define __CW_VECTORS(NAME, T)                 \
  __CW_VECTOR(NAME##1, sizeof(T), T x)        \
  __CW_VECTOR(NAME##2, 2 * sizeof(T), T x, y) \
  __CW_VECTOR(NAME##3, sizeof(T), T x, y, z)  \
  __CW_VECTOR(NAME##4, sizeof(T) < 4 ? 4 * sizeof(T) : 16, T x, y, z, w)
#define __CW_ALIGNED_VECTORS(NAME, T)        \
  __CW_VECTOR(NAME##4_16a, 16, T x, y, z, w) \
  __CW_VECTOR(NAME##4_32a, 32, T x, y, z, w)

__CW_FOR_EACH_VECTOR(__CW_VECTORS)
__CW_FOR_EACH_WIDE_VECTOR(__CW_ALIGNED_VECTORS)

#undef __CW_VECTOR
#undef __CW_VECTORS
#undef __CW_ALIGNED_VECTORS

typedef struct dim3 {
  unsigned int x, y, z;
#ifdef __cplusplus
  __host__ __device__ constexpr dim3(unsigned int vx = 1, unsigned int vy = 1, unsigned int vz = 1)
      : x(vx), y(vy), z(vz) {}
  __host__ __device__ constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ __device__ constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;

#endif
