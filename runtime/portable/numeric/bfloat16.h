// bfloat16, which is the upper half of a float, as bits.
#pragma once

#include "exact.h"

namespace crosswarp {
namespace numeric {

CW_HOST_DEVICE float bfloat16_to_float(unsigned short bits) { return from_bits<float>(unsigned(bits) << 16); }

CW_HOST_DEVICE unsigned short float_to_bfloat16(float x) {
  const unsigned bits = bits_of(x);
  return x != x ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

// A float that rounds to the bfloat16 nearest to a * b + c. Rounding twice does harm only if the first
// rounding lands halfway between two.
CW_DEVICE float bfloat16_fma(float a, float b, float c) {
  const float nearest = fmaf(a, b, c);
  const bool is_halfway = (bits_of(nearest) & 0xffff) == 0x8000;
  return is_halfway ? to_odd(nearest, fma_error(a, b, c, nearest)) : nearest;
}

}  // namespace numeric
}  // namespace crosswarp
