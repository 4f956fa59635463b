// Stands for cuda_fp8.h.
#pragma once
#define CW_FP8_H

#ifdef __HIP_PLATFORM_AMD__
#include "../bfloat16.h"
#else
#include "bfloat16.h"
typedef __half_raw cw_half_raw;
typedef __half2_raw cw_half2_raw;
#endif

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

#ifdef __cplusplus
CW_HOST_DEVICE __nv_fp8_storage_t __nv_cvt_float_to_fp8(float x, __nv_saturation_t saturation,
                                                        __nv_fp8_interpretation_t format) {
  using namespace crosswarp::numeric;
  if (x != x) return 0x7f;
  const int fraction_bits = format == __NV_E4M3 ? 3 : 2;
  const int bias = format == __NV_E4M3 ? 7 : 15;
  const unsigned largest = format == __NV_E4M3 ? 0x7e : 0x7b;

  // Subnormals share the lowest exponent. Rounding up may carry into the exponent, as it should.
  const float magnitude = fminf(fabsf(x), 65536);
  const int own_exponent = int(bits_of(magnitude) >> 23) - 127;
  const int exponent = own_exponent > -bias ? own_exponent : 1 - bias;
  const float units = magnitude * from_bits<float>((127 + fraction_bits - exponent) << 23);
  unsigned code = ((exponent + bias - 1) << fraction_bits) + unsigned(rintf(units));
  // After the largest number comes infinity in E5M2, and NaN in E4M3.
  if (code > largest) code = largest + (saturation == __NV_NOSAT);
  return code | (bits_of(x) >> 24 & 0x80);
}

CW_HOST_DEVICE __nv_fp8_storage_t __nv_cvt_double_to_fp8(double x, __nv_saturation_t saturation,
                                                         __nv_fp8_interpretation_t format) {
  if (x != x && format == __NV_E5M2) return 0x7e;
  return __nv_cvt_float_to_fp8(crosswarp::numeric::to_odd_float(x), saturation, format);
}

CW_HOST_DEVICE cw_half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t x, __nv_fp8_interpretation_t format) {
  const unsigned magnitude = x & 0x7f, sign = (x & 0x80) << 8;
  if (magnitude > (format == __NV_E4M3 ? 0x7e : 0x7c)) return cw_half_raw{0x7fff};
  if (format == __NV_E5M2) return cw_half_raw{static_cast<unsigned short>(x << 8)};
  // Moved into a half's fields, an E4M3 differs only in the exponent's bias.
  return __hmul(__ushort_as_half(sign | magnitude << 7), __float2half(256));
}

CW_HOST_DEVICE cw_half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t pair,
                                                       __nv_fp8_interpretation_t format) {
  return {__nv_cvt_fp8_to_halfraw(pair & 0xff, format).x, __nv_cvt_fp8_to_halfraw(pair >> 8, format).x};
}

#define CW_TO_FP8(NAME, SCALAR, FLOAT_VALUE)                                                         \
  CW_HOST_DEVICE __nv_fp8_storage_t __nv_cvt_##NAME##_to_fp8(SCALAR x, __nv_saturation_t saturation, \
                                                             __nv_fp8_interpretation_t format) {     \
    return __nv_cvt_float_to_fp8(FLOAT_VALUE, saturation, format);                                   \
  }
#define CW_TO_FP8X2(NAME, PAIR, SCALAR)                                                                    \
  CW_HOST_DEVICE __nv_fp8x2_storage_t __nv_cvt_##NAME##2_to_fp8x2(PAIR pair, __nv_saturation_t saturation, \
                                                                  __nv_fp8_interpretation_t format) {      \
    return __nv_cvt_##NAME##_to_fp8(SCALAR{pair.x}, saturation, format) |                                  \
           __nv_cvt_##NAME##_to_fp8(SCALAR{pair.y}, saturation, format) << 8;                              \
  }
CW_TO_FP8(halfraw, cw_half_raw, __half2float(__ushort_as_half(x.x)))
CW_TO_FP8(bfloat16raw, __nv_bfloat16_raw, __bfloat162float(x))
CW_TO_FP8X2(float, float2, float)
CW_TO_FP8X2(double, double2, double)
CW_TO_FP8X2(halfraw, cw_half2_raw, cw_half_raw)
CW_TO_FP8X2(bfloat16raw, __nv_bfloat162_raw, __nv_bfloat16_raw)

namespace crosswarp {

// Every constructor saturates.
template <__nv_fp8_interpretation_t Format>
struct Fp8 {
  __nv_fp8_storage_t __x;

  Fp8() = default;
  template <class Number, std::enable_if_t<std::is_arithmetic<Number>::value, int> = 0>
  CW_HOST_DEVICE explicit Fp8(Number x)
      : __x(__nv_cvt_float_to_fp8(numeric::to_odd_float(x), __NV_SATFINITE, Format)) {}
  CW_HOST_DEVICE explicit Fp8(double x) : __x(__nv_cvt_double_to_fp8(x, __NV_SATFINITE, Format)) {}
  CW_HOST_DEVICE explicit Fp8(__half x) : Fp8(__half2float(x)) {}
  CW_HOST_DEVICE explicit Fp8(__nv_bfloat16 x) : Fp8(__bfloat162float(x)) {}

  CW_HOST_DEVICE explicit operator __half() const { return __nv_cvt_fp8_to_halfraw(__x, Format); }
  CW_HOST_DEVICE explicit operator __nv_bfloat16() const { return __float2bfloat16(float(*this)); }
  CW_HOST_DEVICE explicit operator float() const { return __half2float(operator __half()); }
  CW_HOST_DEVICE explicit operator double() const { return float(*this); }
  CW_HOST_DEVICE explicit operator bool() const { return (__x & 0x7f) != 0; }
  template <class Integer, std::enable_if_t<std::is_integral<Integer>::value, int> = 0>
  CW_HOST_DEVICE explicit operator Integer() const {
    return numeric::to_integer<Integer>(float(*this));
  }
};

template <__nv_fp8_interpretation_t Format>
struct Fp8x2 {
  __nv_fp8x2_storage_t __x;

  Fp8x2() = default;
  template <class Pair, class = decltype(Fp8<Format>(Pair().y))>
  CW_HOST_DEVICE explicit Fp8x2(Pair pair) : __x(Fp8<Format>(pair.x).__x | Fp8<Format>(pair.y).__x << 8) {}

  CW_HOST_DEVICE explicit operator __half2() const { return __nv_cvt_fp8x2_to_halfraw2(__x, Format); }
  CW_HOST_DEVICE explicit operator float2() const { return __half22float2(operator __half2()); }
};

template <__nv_fp8_interpretation_t Format>
struct Fp8x4 {
  __nv_fp8x4_storage_t __x;

  Fp8x4() = default;
  template <class Pair>
  CW_HOST_DEVICE explicit Fp8x4(Pair low, Pair high)
      : __x(Fp8x2<Format>(low).__x | unsigned(Fp8x2<Format>(high).__x) << 16) {}
  template <class Vector, class Pair = std::conditional_t<sizeof(Vector().w) == 4, float2, double2>>
  CW_HOST_DEVICE explicit Fp8x4(Vector vector) : Fp8x4(Pair{vector.x, vector.y}, Pair{vector.z, vector.w}) {}

  CW_HOST_DEVICE explicit operator float4() const {
    const float2 low = __half22float2(__nv_cvt_fp8x2_to_halfraw2(__x & 0xffff, Format));
    const float2 high = __half22float2(__nv_cvt_fp8x2_to_halfraw2(__x >> 16, Format));
    return make_float4(low.x, low.y, high.x, high.y);
  }
};

}  // namespace crosswarp

// Structs, not aliases, because programs declare them ahead.
#define CW_FP8_TYPE(NAME, BASE, FORMAT)   \
  struct NAME : crosswarp::BASE<FORMAT> { \
    using BASE::BASE;                     \
  };
CW_FP8_TYPE(__nv_fp8_e4m3, Fp8, __NV_E4M3)
CW_FP8_TYPE(__nv_fp8_e5m2, Fp8, __NV_E5M2)
CW_FP8_TYPE(__nv_fp8x2_e4m3, Fp8x2, __NV_E4M3)
CW_FP8_TYPE(__nv_fp8x2_e5m2, Fp8x2, __NV_E5M2)
CW_FP8_TYPE(__nv_fp8x4_e4m3, Fp8x4, __NV_E4M3)
CW_FP8_TYPE(__nv_fp8x4_e5m2, Fp8x4, __NV_E5M2)

#undef CW_FP8_TYPE
#undef CW_TO_FP8
#undef CW_TO_FP8X2
#endif
