// An unsigned integer of 128 bits, which not every target has.
#pragma once

#include "register.h"

namespace crosswarp {
namespace ptx {
namespace floating {

struct u128 {
  u64 high, low;
};

CW_HOST_DEVICE u128 whole_product(u64 a, u64 b) { return {cw::multiply_high(a, b), a * b}; }
CW_HOST_DEVICE bool is_zero(u128 a) { return (a.high | a.low) == 0; }

CW_HOST_DEVICE int top_bit(u128 a) {
  return a.high != 0 ? 127 - cw::leading_zeros(a.high) : 63 - cw::leading_zeros(a.low | 1);
}

CW_HOST_DEVICE bool operator>(u128 a, u128 b) { return a.high != b.high ? a.high > b.high : a.low > b.low; }
CW_HOST_DEVICE u128 operator+(u128 a, u128 b) {
  return {a.high + b.high + (a.low + b.low < a.low), a.low + b.low};
}
CW_HOST_DEVICE u128 operator-(u128 a) { return {~a.high + (a.low == 0), 0 - a.low}; }

CW_HOST_DEVICE u128 operator<<(u128 a, int count) {
  if (count >= 64) return {a.low << (count - 64), 0};
  return {a.high << count | a.low >> 1 >> (63 - count), a.low << count};
}

CW_HOST_DEVICE u128 operator>>(u128 a, int count) {
  if (count >= 64) return {0, a.high >> (count - 64)};
  return {a.high >> count, a.low >> count | a.high << 1 << (63 - count)};
}

}  // namespace floating
}  // namespace ptx
}  // namespace crosswarp
