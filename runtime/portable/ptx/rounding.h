// Rounding in any direction and to any format, done with integers, so that no rounding mode is ever set.
#pragma once

#include "formats.h"
#include "u128.h"

namespace crosswarp {
namespace ptx {

namespace floating {

// significand * 2^exponent. Where lower bits were lost, the lowest is set, which is all that rounding asks of
// them.
struct Exact {
  bool negative;
  u128 significand;
  int exponent;
};

CW_HOST_DEVICE Exact with_exponent(Exact a, int exponent) {
  const int shift = exponent - a.exponent;
  if (shift >= 128 || is_zero(a.significand)) return {a.negative, {0, !is_zero(a.significand)}, exponent};
  if (shift <= 0) return {a.negative, a.significand << -shift, exponent};
  u128 kept = a.significand >> shift;
  kept.low |= !is_zero(a.significand << (128 - shift));
  return {a.negative, kept, exponent};
}

CW_HOST_DEVICE Exact with_top_bit(Exact a, int position) {
  return with_exponent(a, a.exponent + top_bit(a.significand) - position);
}

// Of a finite number.
CW_HOST_DEVICE Exact exact(double a) {
  using F = Format<double>;
  const int biased = static_cast<int>(magnitude_bits(a) >> F::fraction);
  const u64 fraction = to_bits(a) & (F::least_normal - 1);
  if (biased == 0) return {is_negative(a), {0, fraction}, 1 - F::bias - F::fraction};
  return {is_negative(a), {0, fraction | F::least_normal}, biased - F::bias - F::fraction};
}

// `quarters` is a magnitude with two bits more than are kept.
CW_HOST_DEVICE bool rounds_away(u64 quarters, bool negative, Mode mode) {
  switch (mode & rounding_bits) {
    case round_toward_zero:
      return false;
    case round_downward:
      return negative && (quarters & 3) != 0;
    case round_upward:
      return !negative && (quarters & 3) != 0;
    case round_ties_away:
      return (quarters & 2) != 0;
    default:
      return (quarters & 2) != 0 && (quarters & 5) != 0;
  }
}

template <class T>
CW_HOST_DEVICE T rounded(Exact a, Mode mode) {
  using F = Format<T>;
  if (is_zero(a.significand)) return with_sign<T>(a.negative, 0);
  const int top = a.exponent + top_bit(a.significand);
  // With .ftz, a number is rounded to full precision before it is judged subnormal.
  const bool flushes = (mode & flush_subnormals) != 0;
  if (flushes && top < -F::bias) return with_sign<T>(a.negative, 0);
  const int exponent = flushes || top > -F::bias ? top : 1 - F::bias;
  const u64 quarters = with_exponent(a, exponent - F::fraction - 2).significand.low;
  // The leading bit, and any carry from rounding, add to the exponent's field.
  const u64 magnitude = (static_cast<u64>(exponent + F::bias - 1) << F::fraction) + (quarters >> 2) +
                        rounds_away(quarters, a.negative, mode);
  if (magnitude <= F::largest) return with_sign<T>(a.negative, magnitude);
  return with_sign<T>(a.negative, F::largest + rounds_away(3, a.negative, mode));
}

template <class T>
CW_HOST_DEVICE T rounded(double a, Mode mode) {
  if (is_finite(a)) return rounded<T>(exact(a), mode);
  return is_nan(a) ? from_bits<T>(Format<T>::nan) : with_sign<T>(is_negative(a), Format<T>::largest + 1);
}

// To the nearest, with the hardware's conversion where there is one.
// clang-format off
template <class T> CW_HOST_DEVICE T nearest(double a) { return rounded<T>(a, default_mode); }
template <class T> CW_HOST_DEVICE T nearest(float a) { return nearest<T>(double{a}); }
template <> CW_HOST_DEVICE double nearest<double>(double a) { return a; }
template <> CW_HOST_DEVICE float nearest<float>(double a) { return static_cast<float>(a); }
template <> CW_HOST_DEVICE f16 nearest<f16>(float a) { return from_bits<f16>(cw::float_to_half(a)); }
// clang-format on
template <>
CW_HOST_DEVICE bf16 nearest<bf16>(float a) {
  return from_bits<bf16>(is_nan(a) ? Format<bf16>::nan
                                   : (to_bits(a) + 0x7fff + (to_bits(a) >> 16 & 1)) >> 16);
}

CW_HOST_DEVICE bool is_nearest(Mode mode) { return (mode & rounding_bits) == 0; }
CW_HOST_DEVICE bool is_ordinary(double a) { return is_finite(a) && a != 0; }

// Whether a result that was rounded to the nearest is also the mode's. With .ftz, the least normal number may
// have been reached from below.
template <class T>
CW_HOST_DEVICE bool suits(T result, Mode mode) {
  return is_nearest(mode) &&
         ((mode & flush_subnormals) == 0 || magnitude_bits(result) != Format<T>::least_normal);
}

// The rest take numbers that are finite and not zero.

CW_HOST_DEVICE Exact exact_product(double a, double b) {
  const Exact x = exact(a);
  const Exact y = exact(b);
  return {x.negative != y.negative, whole_product(x.significand.low, y.significand.low),
          x.exponent + y.exponent};
}

CW_HOST_DEVICE Exact exact_sum(Exact a, Exact b, Mode mode) {
  a = with_top_bit(a, 125);
  b = with_top_bit(b, 125);
  const bool a_leads = a.exponent != b.exponent ? a.exponent > b.exponent : a.significand > b.significand;
  Exact sum = a_leads ? a : b;
  const u128 other = with_exponent(a_leads ? b : a, sum.exponent).significand;
  sum.significand = sum.significand + (a.negative == b.negative ? other : -other);
  if (is_zero(sum.significand)) sum.negative = (mode & rounding_bits) == round_downward;
  return sum;
}

// A result that was rounded to the nearest, moved a little toward the true one, and scaled.
CW_HOST_DEVICE Exact corrected(bool negative, double magnitude, double residue, int scale) {
  const Exact a = exact(magnitude);
  return {negative, {0, (a.significand.low << 3) + (residue > 0) - (residue < 0)}, a.exponent - 3 + scale};
}

CW_HOST_DEVICE Exact exact_quotient(double a, double b) {
  const Exact x = with_top_bit(exact(a), 52);
  const Exact y = with_top_bit(exact(b), 52);
  const auto dividend = static_cast<double>(x.significand.low);
  const auto divisor = static_cast<double>(y.significand.low);
  const double quotient = dividend / divisor;
  return corrected(x.negative != y.negative, quotient, ::fma(-quotient, divisor, dividend),
                   x.exponent - y.exponent);
}

CW_HOST_DEVICE Exact exact_root(double a) {
  Exact x = with_top_bit(exact(a), 52);
  x = with_exponent(x, x.exponent & ~1);
  const auto square = static_cast<double>(x.significand.low);
  const double root = ::sqrt(square);
  return corrected(false, root, ::fma(-root, root, square), x.exponent / 2);
}

}  // namespace floating

}  // namespace ptx
}  // namespace crosswarp
