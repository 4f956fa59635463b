// libcu++'s limits, and its functions on the bits and multiples of integers.
#pragma once

#include <cmath>
#include <limits>
#include <type_traits>

#include "../config.h"
#include "../implied_headers.h"

struct __half;
struct __nv_bfloat16;

namespace crosswarp {
namespace cxx {

CW_HOST_DEVICE constexpr float two_to(int exponent) {
  float power = 1;
  for (int i = 0; i < exponent; ++i) power *= 2;
  for (int i = 0; i > exponent; --i) power /= 2;
  return power;
}

// The limits of a 16-bit floating-point type, each of which a float holds exactly.
template <class Number, int Digits, int MaxExponent>
class ShortFloatLimits : public std::numeric_limits<float> {
  static constexpr float largest = (2 - two_to(1 - Digits)) * two_to(MaxExponent - 1);

 public:
  static constexpr int digits = Digits, digits10 = (Digits - 1) * 3 / 10, max_digits10 = 2 + Digits * 3 / 10;
  static constexpr int max_exponent = MaxExponent, min_exponent = 3 - MaxExponent;
  static constexpr int max_exponent10 = MaxExponent * 3 / 10, min_exponent10 = (2 - MaxExponent) * 3 / 10;

  CW_HOST_DEVICE static Number max() { return Number(largest); }
  CW_HOST_DEVICE static Number lowest() { return Number(-largest); }
  CW_HOST_DEVICE static Number min() { return Number(two_to(min_exponent - 1)); }
  CW_HOST_DEVICE static Number denorm_min() { return Number(two_to(min_exponent - Digits)); }
  CW_HOST_DEVICE static Number epsilon() { return Number(two_to(1 - Digits)); }
  CW_HOST_DEVICE static Number round_error() { return Number(0.5f); }
  CW_HOST_DEVICE static Number infinity() { return Number(__builtin_inff()); }
  CW_HOST_DEVICE static Number quiet_NaN() { return Number(__builtin_nanf("")); }
};

// The standard library would answer zero for the 16-bit types.
template <class Number, class Plain = std::remove_cv_t<Number>>
using LimitsOf =
    std::conditional_t<std::is_same<Plain, __half>::value, ShortFloatLimits<Plain, 11, 16>,
                       std::conditional_t<std::is_same<Plain, __nv_bfloat16>::value,
                                          ShortFloatLimits<Plain, 8, 128>, std::numeric_limits<Plain>>>;

template <class Number>
class numeric_limits : public LimitsOf<Number> {};

template <class To, class From>
CW_HOST_DEVICE constexpr To bit_cast(const From& from) {
  return __builtin_bit_cast(To, from);
}

template <class Unsigned>
constexpr int bits_of = std::numeric_limits<Unsigned>::digits;

template <class Unsigned>
CW_HOST_DEVICE constexpr int popcount(Unsigned value) {
  return __builtin_popcountll(value);
}

template <class Unsigned>
CW_HOST_DEVICE constexpr int countl_zero(Unsigned value) {
  return value == 0 ? bits_of<Unsigned> : __builtin_clzll(value) - (64 - bits_of<Unsigned>);
}

template <class Unsigned>
CW_HOST_DEVICE constexpr int countr_zero(Unsigned value) {
  return popcount<Unsigned>(~value & (value - 1));
}

template <class Unsigned>
CW_HOST_DEVICE constexpr int countl_one(Unsigned value) {
  return countl_zero<Unsigned>(~value);
}

template <class Unsigned>
CW_HOST_DEVICE constexpr int countr_one(Unsigned value) {
  return countr_zero<Unsigned>(~value);
}

template <class Unsigned>
CW_HOST_DEVICE constexpr int bit_width(Unsigned value) {
  return bits_of<Unsigned> - countl_zero(value);
}

template <class Unsigned>
CW_HOST_DEVICE constexpr bool has_single_bit(Unsigned value) {
  return popcount(value) == 1;
}

template <class Unsigned>
CW_HOST_DEVICE constexpr Unsigned bit_floor(Unsigned value) {
  return value == 0 ? 0 : Unsigned{1} << (bit_width(value) - 1);
}

template <class Unsigned>
CW_HOST_DEVICE constexpr Unsigned bit_ceil(Unsigned value) {
  return value <= 1 ? 1 : Unsigned{1} << bit_width<Unsigned>(value - 1);
}

template <class Unsigned>
CW_HOST_DEVICE constexpr Unsigned rotl(Unsigned value, int count) {
  return value << (count & (bits_of<Unsigned> - 1)) | value >> (-count & (bits_of<Unsigned> - 1));
}

template <class Unsigned>
CW_HOST_DEVICE constexpr Unsigned rotr(Unsigned value, int count) {
  return rotl(value, -count);
}

template <class Value, class Divisor>
CW_HOST_DEVICE constexpr std::common_type_t<Value, Divisor> ceil_div(Value value, Divisor divisor) {
  return value / divisor + (value % divisor != 0);
}

template <class Value, class Divisor>
CW_HOST_DEVICE constexpr std::common_type_t<Value, Divisor> round_up(Value value, Divisor divisor) {
  return ceil_div(value, divisor) * divisor;
}

template <class Value, class Divisor>
CW_HOST_DEVICE constexpr std::common_type_t<Value, Divisor> round_down(Value value, Divisor divisor) {
  return value / divisor * divisor;
}

}  // namespace cxx
}  // namespace crosswarp
