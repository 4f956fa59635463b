// The raw types of bfloat16, and the macros that tell api.h of the format. api.h comes next, and undefines
// them.
#pragma once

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
#endif
