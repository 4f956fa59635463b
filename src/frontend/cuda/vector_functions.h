// The make_* function of each vector type. Valid as C too.
#ifndef __VECTOR_FUNCTIONS_H__
#define __VECTOR_FUNCTIONS_H__

#include "vector_types.h"

// Templates in <cmath> see only the device overloads that precede them, and every .cu file gets here first.
#ifdef __CUDACC__
#include "detail/standard_library.h"
#endif

#define __CW_MAKERS(NAME, T)                                 \
  __host__ __device__ NAME##1 make_##NAME##1(T x);           \
  __host__ __device__ NAME##2 make_##NAME##2(T x, T y);      \
  __host__ __device__ NAME##3 make_##NAME##3(T x, T y, T z); \
  __host__ __device__ NAME##4 make_##NAME##4(T x, T y, T z, T w);
#define __CW_ALIGNED_MAKERS(NAME, T)                                      \
  __host__ __device__ NAME##4_16a make_##NAME##4_16a(T x, T y, T z, T w); \
  __host__ __device__ NAME##4_32a make_##NAME##4_32a(T x, T y, T z, T w);

__CW_FOR_EACH_VECTOR(__CW_MAKERS)
__CW_FOR_EACH_WIDE_VECTOR(__CW_ALIGNED_MAKERS)

#undef __CW_MAKERS
#undef __CW_ALIGNED_MAKERS

#endif
