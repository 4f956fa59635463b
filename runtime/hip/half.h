// Stands for cuda_fp16.h. In HIP files __half and __half2 are HIP's, so that its libraries take them.
#pragma once
#define CW_HALF_H

#include <hip/hip_runtime.h>

#include "config.h"

#ifdef __cplusplus
#include "float16/encodings.h"

#define CW_SCALAR __half
#define CW_PAIR __half2
#define CW_ENCODING crosswarp::float16::Half
#define CW_NAMED(BEFORE, AFTER) BEFORE##half##AFTER
#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define __HIP_NO_HALF_CONVERSIONS__ 1
#define CW_NO_CONVERSIONS
#endif
// HIP has one switch for the operators of both types. Those that remain wanted come from operators.h.
#ifdef __CUDA_NO_HALF_OPERATORS__
#define __HIP_NO_HALF_OPERATORS__ 1
#define CW_NO_SCALAR_OPERATORS
#endif
#ifdef __CUDA_NO_HALF2_OPERATORS__
#define __HIP_NO_HALF_OPERATORS__ 1
#define CW_NO_PAIR_OPERATORS
#endif

#ifdef __HIPCC__
#include <hip/hip_fp16.h>
#elif !defined(HIP_INCLUDE_HIP_HIP_FP16_H)
// HIP's types for plain C++ lack most conversions and align __half2 to 2 bytes, so these take their place.
#define HIP_INCLUDE_HIP_HIP_FP16_H
struct __half_raw {
  unsigned short x;
};
struct __half2_raw {
  unsigned short x, y;
};
struct __nv_bfloat16;
#define CW_SCALAR_RAW __half_raw
#define CW_PAIR_RAW __half2_raw
#define CW_OTHER __nv_bfloat16
#include "portable/float16/types.h"
using half = __half;
using half2 = __half2;
#endif

#include "float16/api.h"

CW_FLOAT16_FUNCTION __half2 __half2half2(__half x) CW_PREFER { return {x, x}; }

// HIP's __half_raw{0x3c00} is the number 15360, not those bits, and its __half2_raw does not hold integers.
struct cw_half_raw : __half_raw {
  cw_half_raw() = default;
  CW_FLOAT16_FUNCTION cw_half_raw(unsigned short bits) { x = bits; }
  CW_FLOAT16_FUNCTION cw_half_raw(const volatile __half& value) {
    x = reinterpret_cast<const volatile __half_raw&>(value).x;
  }
  CW_FLOAT16_FUNCTION cw_half_raw(const __half& value) { x = __half_as_ushort(value); }
};

struct alignas(4) cw_half2_raw {
  unsigned short x, y;

  cw_half2_raw() = default;
  CW_FLOAT16_FUNCTION constexpr cw_half2_raw(unsigned short low, unsigned short high = 0) : x(low), y(high) {}
  CW_FLOAT16_FUNCTION cw_half2_raw(const __half2& pair)
      : x(__half_as_ushort(pair.x)), y(__half_as_ushort(pair.y)) {}
  CW_FLOAT16_FUNCTION operator __half2() const { return {__ushort_as_half(x), __ushort_as_half(y)}; }
};

#define CW_ZERO_FP16 __ushort_as_half(0x0000)
#define CW_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CW_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CW_ONE_FP16 __ushort_as_half(0x3c00)
#define CW_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CW_INF_FP16 __ushort_as_half(0x7c00)
#define CW_NAN_FP16 __ushort_as_half(0x7fff)

#else
typedef struct {
  unsigned short x;
} cw_half_raw;
typedef struct __attribute__((aligned(4))) {
  unsigned short x, y;
} cw_half2_raw;
#endif
