// bfloat16: the upper half of a float.
#ifndef __CUDA_BF16_H__
#define __CUDA_BF16_H__

#include "cuda_fp16.h"

typedef struct __align__(2) {
  unsigned short x;
} __nv_bfloat16_raw;
typedef struct __align__(4) {
  unsigned short x, y;
} __nv_bfloat162_raw;

#ifdef __cplusplus
#define __CUDA_BF16_TYPES_EXIST__

#define __CW_SCALAR __nv_bfloat16
#define __CW_SCALAR_RAW __nv_bfloat16_raw
#define __CW_PAIR __nv_bfloat162
#define __CW_PAIR_RAW __nv_bfloat162_raw
#define __CW_OTHER __half
#define __CW_NAMED(BEFORE, AFTER) BEFORE##bfloat16##AFTER
#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define __CW_NO_CONVERSIONS
#endif
#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define __CW_NO_SCALAR_OPERATORS
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define __CW_NO_PAIR_OPERATORS
#endif
#include "detail/float16.h"

__host__ __device__ __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16);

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

#endif
