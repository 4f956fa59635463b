// The 8-bit floating-point formats E4M3 and E5M2.
#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__

#include "cuda_bf16.h"

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

#ifdef __cplusplus
#define __CUDA_FP8_TYPES_EXIST__

#define __CW_TO_FP8(NAME, SCALAR, PAIR)                                                         \
  __host__ __device__ __nv_fp8_storage_t __nv_cvt_##NAME##_to_fp8(SCALAR, __nv_saturation_t,    \
                                                                  __nv_fp8_interpretation_t);   \
  __host__ __device__ __nv_fp8x2_storage_t __nv_cvt_##NAME##2_to_fp8x2(PAIR, __nv_saturation_t, \
                                                                       __nv_fp8_interpretation_t);
__CW_TO_FP8(double, double, double2)
__CW_TO_FP8(float, float, float2)
__CW_TO_FP8(halfraw, __half_raw, __half2_raw)
__CW_TO_FP8(bfloat16raw, __nv_bfloat16_raw, __nv_bfloat162_raw)
__host__ __device__ __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t, __nv_fp8_interpretation_t);
__host__ __device__ __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t, __nv_fp8_interpretation_t);

#define __CW_FP8_CONVERTS(FP8, T)      \
  __host__ __device__ explicit FP8(T); \
  __host__ __device__ explicit operator T() const;
#define __CW_FP8_TYPES(ONE, TWO, FOUR)                                 \
  struct ONE {                                                         \
    __nv_fp8_storage_t __x;                                            \
    ONE() = default;                                                   \
    __CW_FP8_CONVERTS(ONE, __half)                                     \
    __CW_FP8_CONVERTS(ONE, __nv_bfloat16)                              \
    __CW_FP8_CONVERTS(ONE, float)                                      \
    __CW_FP8_CONVERTS(ONE, double)                                     \
    __CW_FP8_CONVERTS(ONE, short)                                      \
    __CW_FP8_CONVERTS(ONE, unsigned short)                             \
    __CW_FP8_CONVERTS(ONE, int)                                        \
    __CW_FP8_CONVERTS(ONE, unsigned)                                   \
    __CW_FP8_CONVERTS(ONE, long)                                       \
    __CW_FP8_CONVERTS(ONE, unsigned long)                              \
    __CW_FP8_CONVERTS(ONE, long long)                                  \
    __CW_FP8_CONVERTS(ONE, unsigned long long)                         \
    __host__ __device__ explicit operator char() const;                \
    __host__ __device__ explicit operator signed char() const;         \
    __host__ __device__ explicit operator unsigned char() const;       \
    __host__ __device__ explicit operator bool() const;                \
  };                                                                   \
  struct TWO {                                                         \
    __nv_fp8x2_storage_t __x;                                          \
    TWO() = default;                                                   \
    __CW_FP8_CONVERTS(TWO, __half2)                                    \
    __CW_FP8_CONVERTS(TWO, float2)                                     \
    __host__ __device__ explicit TWO(__nv_bfloat162);                  \
    __host__ __device__ explicit TWO(double2);                         \
  };                                                                   \
  struct FOUR {                                                        \
    __nv_fp8x4_storage_t __x;                                          \
    FOUR() = default;                                                  \
    __CW_FP8_CONVERTS(FOUR, float4)                                    \
    __host__ __device__ explicit FOUR(__half2, __half2);               \
    __host__ __device__ explicit FOUR(__nv_bfloat162, __nv_bfloat162); \
    __host__ __device__ explicit FOUR(double4);                        \
    __host__ __device__ explicit FOUR(double4_16a);                    \
    __host__ __device__ explicit FOUR(double4_32a);                    \
  };
__CW_FP8_TYPES(__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3)
__CW_FP8_TYPES(__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2)
#endif

#endif
