// Stands for cuda_bf16.h.
#pragma once
#define CW_BFLOAT16_H

#include "half.h"

typedef struct {
  unsigned short x;
} __nv_bfloat16_raw;
typedef struct __attribute__((aligned(4))) {
  unsigned short x, y;
} __nv_bfloat162_raw;

#ifdef __cplusplus
#define CW_SCALAR __nv_bfloat16
#define CW_SCALAR_RAW __nv_bfloat16_raw
#define CW_PAIR __nv_bfloat162
#define CW_PAIR_RAW __nv_bfloat162_raw
#define CW_OTHER __half
#define CW_ENCODING crosswarp::float16::Bfloat16
#define CW_NAMED(BEFORE, AFTER) BEFORE##bfloat16##AFTER
#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define CW_NO_CONVERSIONS
#endif
#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define CW_NO_SCALAR_OPERATORS
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define CW_NO_PAIR_OPERATORS
#endif
#include "float16/api.h"

CW_HOST_DEVICE_API __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 x) { return {x, x}; }

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#endif
