// SIMD intrinsics, which work on the two halves or the four bytes of a word, and the DPX functions.
#pragma once

#include "../host_defines.h"

#define __CW_SIMD_UNARY(NAME)            \
  __device__ unsigned NAME##2(unsigned); \
  __device__ unsigned NAME##4(unsigned);
#define __CW_SIMD(NAME)                            \
  __device__ unsigned NAME##2(unsigned, unsigned); \
  __device__ unsigned NAME##4(unsigned, unsigned);
#define __CW_SIMD_BOTH_SIGNS(NAME) __CW_SIMD(NAME##s) __CW_SIMD(NAME##u)
#define __CW_SIMD_COMPARISONS(NAME) \
  __CW_SIMD(NAME##eq)               \
  __CW_SIMD(NAME##ne)               \
  __CW_SIMD_BOTH_SIGNS(NAME##ge)    \
  __CW_SIMD_BOTH_SIGNS(NAME##gt)    \
  __CW_SIMD_BOTH_SIGNS(NAME##le)    \
  __CW_SIMD_BOTH_SIGNS(NAME##lt)

__CW_SIMD_UNARY(__vabs)
__CW_SIMD_UNARY(__vabsss)
__CW_SIMD_UNARY(__vneg)
__CW_SIMD_UNARY(__vnegss)
__CW_SIMD(__vadd)
__CW_SIMD(__vaddss)
__CW_SIMD(__vaddus)
__CW_SIMD(__vsub)
__CW_SIMD(__vsubss)
__CW_SIMD(__vsubus)
__CW_SIMD(__vhaddu)
__CW_SIMD_BOTH_SIGNS(__vabsdiff)
__CW_SIMD_BOTH_SIGNS(__vavg)
__CW_SIMD_BOTH_SIGNS(__vmax)
__CW_SIMD_BOTH_SIGNS(__vmin)
__CW_SIMD_BOTH_SIGNS(__vsad)
__CW_SIMD_COMPARISONS(__vcmp)
__CW_SIMD_COMPARISONS(__vset)

#define __CW_DPX_TERNARY(NAME)                                                  \
  __host__ __device__ int NAME##_s32(int, int, int);                            \
  __host__ __device__ int NAME##_s32_relu(int, int, int);                       \
  __host__ __device__ unsigned NAME##_u32(unsigned, unsigned, unsigned);        \
  __host__ __device__ unsigned NAME##_s16x2(unsigned, unsigned, unsigned);      \
  __host__ __device__ unsigned NAME##_s16x2_relu(unsigned, unsigned, unsigned); \
  __host__ __device__ unsigned NAME##_u16x2(unsigned, unsigned, unsigned);
#define __CW_DPX(OP)                                                                      \
  __CW_DPX_TERNARY(__vi##OP##3)                                                           \
  __CW_DPX_TERNARY(__viadd##OP)                                                           \
  __host__ __device__ int __vi##OP##_s32_relu(int, int);                                  \
  __host__ __device__ unsigned __vi##OP##_s16x2_relu(unsigned, unsigned);                 \
  __host__ __device__ int __vib##OP##_s32(int, int, bool*);                               \
  __host__ __device__ unsigned __vib##OP##_u32(unsigned, unsigned, bool*);                \
  __host__ __device__ unsigned __vib##OP##_s16x2(unsigned, unsigned, bool* hi, bool* lo); \
  __host__ __device__ unsigned __vib##OP##_u16x2(unsigned, unsigned, bool* hi, bool* lo);

__CW_DPX(max)
__CW_DPX(min)
