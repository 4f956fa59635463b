// cvt. As in PTX, the result's type is named first: cvt_f32_s32 makes a float.
#pragma once

#include "integer.h"
#include "rounding.h"

namespace crosswarp {
namespace ptx {

namespace convert {

using Integer = std::true_type;
using Float = std::false_type;

// Here .ftz touches single precision alone.
template <class T>
CW_HOST_DEVICE Mode mode_for(Mode mode) {
  return std::is_same<T, float>::value ? mode : static_cast<Mode>(mode & ~flush_subnormals);
}

template <class T>
CW_HOST_DEVICE T whole(T a, Mode mode) {
  switch (mode & rounding_bits) {
    case round_toward_zero:
      return trunc(a);
    case round_downward:
      return floor(a);
    case round_upward:
      return ceil(a);
    default:
      return rint(a);
  }
}

template <class To, class From>
CW_HOST_DEVICE To between(From a, Mode mode, Integer /*to*/, Integer /*from*/) {
  return (mode & saturated) != 0 ? integer::saturate<To>(a) : static_cast<To>(a);
}

template <class To, class From>
CW_HOST_DEVICE To between(From a, Mode mode, Integer /*to*/, Float /*from*/) {
  if (floating::is_nan(a)) return sizeof(To) == 8 || sizeof(From) == 8 ? u64{1} << (width_of<To> - 1) : 0;
  const auto value = whole(floating::operand(a, mode_for<From>(mode)), mode);
  using Value = decltype(value);
  if (value <= static_cast<Value>(integer::lowest<To>)) return integer::lowest<To>;
  return value >= static_cast<Value>(integer::highest<To>) ? integer::highest<To> : static_cast<To>(value);
}

template <class To, class From>
CW_HOST_DEVICE To between(From a, Mode mode, Float /*to*/, Integer /*from*/) {
  // Any integer that float must round is far beyond f16.
  if (floating::is_nearest(mode) && !std::is_same<To, bf16>::value) {
    return floating::finish(floating::nearest<To>(static_cast<decltype(floating::value_of(To{}))>(a)), mode);
  }
  const u64 magnitude = a < 0 ? 0 - static_cast<u64>(a) : a;
  return floating::finish(floating::rounded<To>(floating::Exact{a < 0, {0, magnitude}, 0}, mode), mode);
}

template <class To, class From>
CW_HOST_DEVICE To between(From a, Mode mode, Float /*to*/, Float /*from*/) {
  constexpr bool is_narrowed_double = sizeof(From) == 8 && sizeof(To) < 8;
  constexpr bool is_widened_bf16 = std::is_same<From, bf16>::value && std::is_same<To, float>::value;
  if (is_widened_bf16 && mode == default_mode) return from_bits<To>(u64{to_bits(a)} << 16);
  if (is_narrowed_double && floating::is_nan(a) && (mode & saturated) == 0) {
    return floating::with_sign<To>(floating::is_negative(a),
                                   Format<To>::infinity | Format<To>::least_normal / 2);
  }
  // On the way to f16, NVIDIA's GPUs flush nothing.
  auto value = floating::operand(a, std::is_same<To, f16>::value ? default_mode : mode_for<From>(mode));
  if ((mode & integer_nearest) != 0) value = whole(value, mode);
  mode = mode_for<To>(mode);
  const To result = floating::nearest<To>(value);
  const bool stands = std::is_same<To, From>::value || floating::suits(result, mode);
  return floating::finish(stands ? result : floating::rounded<To>(value, mode), mode);
}

template <class To, class From>
CW_HOST_DEVICE To cvt(From a, Mode mode = default_mode) {
  return between<To>(a, mode, std::is_integral<To>(), std::is_integral<From>());
}

CW_HOST_DEVICE u32 to_tf32(float a, Mode mode = default_mode) {
  constexpr u32 dropped = Format<float>::fraction - Format<tf32>::fraction;
  if ((mode & rounding_bits) != round_ties_away || !floating::is_nan(a))
    return to_bits(cvt<tf32>(a, mode)) << dropped;
  // .rna treats a NaN as it does an infinity.
  return ((to_bits(a) >> dropped) - ((mode & saturated_finite) != 0 ? 1 : 0)) << dropped;
}

template <class To>
CW_HOST_DEVICE Pair<To> to_pair(float high, float low, Mode mode = default_mode) {
  return {cvt<To>(low, mode), cvt<To>(high, mode)};
}

// In e4m3 an overflow has the bits of NaN, and is clamped. So a true NaN is dealt with first.
template <class To>
CW_HOST_DEVICE To to_fp8(float a, Mode mode) {
  if (floating::is_nan(a)) return from_bits<To>(Format<To>::nan);
  return cvt<To>(a, mode);
}

template <class To>
CW_HOST_DEVICE Pair<To> to_fp8_pair(float high, float low, Mode mode) {
  return {to_fp8<To>(low, mode), to_fp8<To>(high, mode)};
}

template <class To>
CW_HOST_DEVICE Pair<To> halves_to_fp8(Pair<f16> a, Mode mode) {
  return to_fp8_pair<To>(floating::value_of(a.high), floating::value_of(a.low), mode);
}

template <class From>
CW_HOST_DEVICE Pair<f16> fp8_to_halves(Pair<From> a, Mode mode = default_mode) {
  return to_pair<f16>(floating::value_of(a.high), floating::value_of(a.low), mode);
}

template <class To>
CW_HOST_DEVICE u32 pack(s32 high, s32 low, u32 above = 0) {
  const Pair<To> pair{integer::saturate<To>(low), integer::saturate<To>(high)};
  return to_bits(pair) | above << 16;
}

}  // namespace convert

// clang-format off
#define CW_PTX_CONVERSIONS(prefix, To)                      \
  CW_PTX(Register, prefix##u8, convert::cvt<To, u8>)        \
  CW_PTX(Register, prefix##s8, convert::cvt<To, s8>)        \
  CW_PTX(Register, prefix##u16, convert::cvt<To, u16>)      \
  CW_PTX(Register, prefix##s16, convert::cvt<To, s16>)      \
  CW_PTX(Register, prefix##u32, convert::cvt<To, u32>)      \
  CW_PTX(Register, prefix##s32, convert::cvt<To, s32>)      \
  CW_PTX(Register, prefix##u64, convert::cvt<To, u64>)      \
  CW_PTX(Register, prefix##s64, convert::cvt<To, s64>)      \
  CW_PTX(Register, prefix##f16, convert::cvt<To, f16>)      \
  CW_PTX(Register, prefix##bf16, convert::cvt<To, bf16>)    \
  CW_PTX(Register, prefix##f32, convert::cvt<To, float>)    \
  CW_PTX(Register, prefix##f64, convert::cvt<To, double>)
// clang-format on
CW_PTX_CONVERSIONS(cvt_u8_, u8)
CW_PTX_CONVERSIONS(cvt_s8_, s8)
CW_PTX_CONVERSIONS(cvt_u16_, u16)
CW_PTX_CONVERSIONS(cvt_s16_, s16)
CW_PTX_CONVERSIONS(cvt_u32_, u32)
CW_PTX_CONVERSIONS(cvt_s32_, s32)
CW_PTX_CONVERSIONS(cvt_u64_, u64)
CW_PTX_CONVERSIONS(cvt_s64_, s64)
CW_PTX_CONVERSIONS(cvt_f16_, f16)
CW_PTX_CONVERSIONS(cvt_bf16_, bf16)
CW_PTX_CONVERSIONS(cvt_f32_, float)
CW_PTX_CONVERSIONS(cvt_f64_, double)
#undef CW_PTX_CONVERSIONS

CW_PTX(Register, cvt_tf32_f32, convert::to_tf32)
CW_PTX(Register, cvt_f16x2_f32, convert::to_pair<f16>)
CW_PTX(Register, cvt_bf16x2_f32, convert::to_pair<bf16>)
CW_PTX(Register, cvt_e4m3x2_f32, convert::to_fp8_pair<e4m3>)
CW_PTX(Register, cvt_e5m2x2_f32, convert::to_fp8_pair<e5m2>)
CW_PTX(Register, cvt_e4m3x2_f16x2, convert::halves_to_fp8<e4m3>)
CW_PTX(Register, cvt_e5m2x2_f16x2, convert::halves_to_fp8<e5m2>)
CW_PTX(Register, cvt_f16x2_e4m3x2, convert::fp8_to_halves<e4m3>)
CW_PTX(Register, cvt_f16x2_e5m2x2, convert::fp8_to_halves<e5m2>)
CW_PTX(Register, cvt_pack_u16, convert::pack<u16>)
CW_PTX(Register, cvt_pack_s16, convert::pack<s16>)
CW_PTX(Register, cvt_pack_u8, convert::pack<u8>)
CW_PTX(Register, cvt_pack_s8, convert::pack<s8>)

}  // namespace ptx
}  // namespace crosswarp
