// Operations on the bits of integers.
#ifndef CROSSWARP_KERNEL_INTEGER_H
#define CROSSWARP_KERNEL_INTEGER_H

#include "base.h"

CW_FUNCTION uint cw_reverse_bits(uint value) { return __builtin_bitreverse32(value); }
CW_FUNCTION int cw_reverse_bits(int value) { return (int)cw_reverse_bits((uint)value); }

// __builtin_bitreverse64 takes a long long, which has 128 bits in OpenCL C.
CW_FUNCTION ulong cw_reverse_bits(ulong value) {
  return upsample(cw_reverse_bits((uint)value), cw_reverse_bits((uint)(value >> 32)));
}

CW_FUNCTION long cw_reverse_bits(long value) { return (long)cw_reverse_bits((ulong)value); }

// The low three bits of each of the selector's first four digits pick one of the eight bytes.
CW_FUNCTION uint cw_byte_permute(uint low, uint high, uint selector) {
  uint result = 0;
#if CW_NVIDIA
  __asm__("prmt.b32 %0, %1, %2, %3;" : "=r"(result) : "r"(low), "r"(high), "r"(selector & 0x7777));
#else
  const ulong bytes = upsample(high, low);
  for (int i = 0; i < 4; ++i) result |= (uint)(uchar)(bytes >> 8 * (selector >> 4 * i & 7)) << 8 * i;
#endif
  return result;
}

// OpenCL's shifts take the count modulo the width; CUDA's shift every bit out.
#define CW__CLAMPED_SHIFTS(T, width)                                \
  CW_FUNCTION u##T cw_shift_left_clamped(u##T value, uint count) {  \
    return count < width ? value << count : 0;                      \
  }                                                                 \
  CW_FUNCTION u##T cw_shift_right_clamped(u##T value, uint count) { \
    return count < width ? value >> count : 0;                      \
  }                                                                 \
  CW_FUNCTION T cw_shift_left_clamped(T value, uint count) {        \
    return (T)cw_shift_left_clamped((u##T)value, count);            \
  }                                                                 \
  CW_FUNCTION T cw_shift_right_clamped(T value, uint count) {       \
    return value >> (count < width ? count : width - 1);            \
  }

CW__CLAMPED_SHIFTS(int, 32)
CW__CLAMPED_SHIFTS(long, 64)

#endif
