// IEEE half precision, as bits: one number in a ushort, or two in a uint. Needs no cl_khr_fp16.
#ifndef CROSSWARP_KERNEL_HALF_H
#define CROSSWARP_KERNEL_HALF_H

#include "base.h"

#if CW_NVIDIA

CW_FUNCTION float cw_half_to_float(ushort bits) {
  float value;
  __asm__("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
  return value;
}

CW_FUNCTION ushort cw_float_to_half(float value) {
  ushort bits;
  __asm__("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
  return bits;
}

CW_FUNCTION uint cw_half2_add(uint x, uint y) {
  uint sum;
  __asm__("add.rn.f16x2 %0, %1, %2;" : "=r"(sum) : "r"(x), "r"(y));
  return sum;
}

CW_FUNCTION uint cw_half2_multiply(uint x, uint y) {
  uint product;
  __asm__("mul.rn.f16x2 %0, %1, %2;" : "=r"(product) : "r"(x), "r"(y));
  return product;
}

CW_FUNCTION uint cw_half2_fma(uint x, uint y, uint z) {
  uint result;
  __asm__("fma.rn.f16x2 %0, %1, %2, %3;" : "=r"(result) : "r"(x), "r"(y), "r"(z));
  return result;
}

#else

// CUDA has one NaN of each size.
CW_FUNCTION float cw_half_to_float(ushort bits) {
  const float value = vload_half(0, (const __private half*)&bits);
  return isnan(value) ? as_float(0x7fffffff) : value;
}

CW_FUNCTION ushort cw_float_to_half(float value) {
  ushort bits;
  vstore_half_rte(value, 0, (__private half*)&bits);
  return isnan(value) ? 0x7fff : bits;
}

CW_FUNCTION float2 cw__unpack(uint pair) {
  return (float2)(cw_half_to_float((ushort)pair), cw_half_to_float((ushort)(pair >> 16)));
}

CW_FUNCTION uint cw__pack(float2 pair) {
  return upsample(cw_float_to_half(pair.y), cw_float_to_half(pair.x));
}

// A float has over twice the digits of a half, so rounding these twice gives what rounding once would.
CW_FUNCTION uint cw_half2_add(uint x, uint y) { return cw__pack(cw__unpack(x) + cw__unpack(y)); }
CW_FUNCTION uint cw_half2_multiply(uint x, uint y) { return cw__pack(cw__unpack(x) * cw__unpack(y)); }

// An inexact sum gets an odd last bit, so that rounding it again does not take it for a tie.
CW_FUNCTION float cw__add_rounding_to_odd(float x, float y) {
  const float sum = x + y;
  const float from_y = sum - x;
  const float error = (x - (sum - from_y)) + (y - from_y);
  if (error == 0 || !isfinite(sum)) return sum;
  const bool overshot = (error < 0) != (sum < 0);
  return as_float((as_uint(sum) - overshot) | 1);
}

CW_FUNCTION uint cw_half2_fma(uint x, uint y, uint z) {
  const float2 exact_product = cw__unpack(x) * cw__unpack(y);
  const float2 addend = cw__unpack(z);
  return cw__pack((float2)(cw__add_rounding_to_odd(exact_product.x, addend.x),
                           cw__add_rounding_to_odd(exact_product.y, addend.y)));
}

#endif

#endif
