// Stands for cuda_fp16.h.
#pragma once
#define CW_HALF_H

#include "vector_types.h"

typedef struct {
  unsigned short x;
} __half_raw;
typedef struct __attribute__((aligned(4))) {
  unsigned short x, y;
} __half2_raw;

#ifdef __cplusplus
#include "atomic_words.h"
#include "cache_hints.h"
#include "float16/encodings.h"
#include "lanes.h"
#include "shuffles.h"

struct __nv_bfloat16;

#define CW_SCALAR __half
#define CW_SCALAR_RAW __half_raw
#define CW_PAIR __half2
#define CW_PAIR_RAW __half2_raw
#define CW_OTHER __nv_bfloat16
#define CW_ENCODING crosswarp::float16::Half
#define CW_NAMED(BEFORE, AFTER) BEFORE##half##AFTER
#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define CW_NO_CONVERSIONS
#endif
#ifdef __CUDA_NO_HALF_OPERATORS__
#define CW_NO_SCALAR_OPERATORS
#endif
#ifdef __CUDA_NO_HALF2_OPERATORS__
#define CW_NO_PAIR_OPERATORS
#endif
#include "float16/api.h"

CW_HOST_DEVICE_API __half2 __half2half2(__half x) { return {x, x}; }

typedef __half half, nv_half, __nv_half;
typedef __half2 half2, nv_half2, __nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#endif
