// The floating-point formats, and the exact conversions from them.
#pragma once

#include "modes.h"

namespace crosswarp {
namespace ptx {

enum class f16 : u16 {};
enum class bf16 : u16 {};
enum class tf32 : u32 {};  // Its 19 bits, not yet moved to the top of a register.
enum class e4m3 : u8 {};
enum class e5m2 : u8 {};

template <int exponent_bits, int fraction_bits, bool has_infinity = true>
struct Layout {
  static constexpr int fraction = fraction_bits;
  static constexpr int bias = (1 << (exponent_bits - 1)) - 1;
  static constexpr u64 sign = u64{1} << (exponent_bits + fraction_bits);
  static constexpr u64 least_normal = u64{1} << fraction_bits;
  static constexpr u64 nan = sign - 1;  // The one that NVIDIA's GPUs produce.
  static constexpr u64 infinity = sign - least_normal;
  static constexpr u64 largest = has_infinity ? infinity - 1 : nan - 1;
};

// clang-format off
template <class T> struct Format;
template <> struct Format<double> : Layout<11, 52> {};
template <> struct Format<float> : Layout<8, 23> {};
template <> struct Format<tf32> : Layout<8, 10> {};
template <> struct Format<bf16> : Layout<8, 7> {};
template <> struct Format<f16> : Layout<5, 10> {};
template <> struct Format<e5m2> : Layout<5, 2> {};
template <> struct Format<e4m3> : Layout<4, 3, false> {};
// clang-format on

namespace floating {

CW_HOST_DEVICE double value_of(double a) { return a; }
CW_HOST_DEVICE float value_of(float a) { return a; }
CW_HOST_DEVICE float value_of(f16 a) { return cw::half_to_float(to_bits(a)); }
CW_HOST_DEVICE float value_of(bf16 a) { return from_bits<float>(u32{to_bits(a)} << 16); }
CW_HOST_DEVICE float value_of(e5m2 a) { return value_of(from_bits<f16>(to_bits(a) << 8)); }
CW_HOST_DEVICE float value_of(e4m3 a) {
  const u32 magnitude = to_bits(a) & 0x7f;
  if (magnitude == Format<e4m3>::nan) return NAN;
  return 256 * value_of(from_bits<f16>((to_bits(a) & 0x80) << 8 | magnitude << 7));
}

template <class T>
CW_HOST_DEVICE u64 magnitude_bits(T a) {
  return to_bits(a) & (Format<T>::sign - 1);
}

template <class T>
CW_HOST_DEVICE bool is_negative(T a) {
  return (to_bits(a) & Format<T>::sign) != 0;
}

template <class T>
CW_HOST_DEVICE bool is_nan(T a) {
  return magnitude_bits(a) > Format<T>::largest + 1;
}

template <class T>
CW_HOST_DEVICE bool is_finite(T a) {
  return magnitude_bits(a) <= Format<T>::largest;
}

template <class T>
CW_HOST_DEVICE T with_sign(bool negative, u64 magnitude) {
  return from_bits<T>(negative ? Format<T>::sign | magnitude : magnitude);
}

template <class T>
CW_HOST_DEVICE T flushed(T a, Mode mode) {
  const bool flushes = (mode & flush_subnormals) != 0 && magnitude_bits(a) < Format<T>::least_normal;
  return flushes ? with_sign<T>(is_negative(a), 0) : a;
}

// An instruction's operand, as a float or a double.
template <class T>
CW_HOST_DEVICE auto operand(T a, Mode mode) {
  return value_of(flushed(a, mode));
}

// A rounded result, after the modes that clamp it.
template <class T>
CW_HOST_DEVICE T finish(T a, Mode mode) {
  using F = Format<T>;
  constexpr u64 one = u64{F::bias} << F::fraction;
  if (is_nan(a)) return (mode & saturated) != 0 ? T{} : sizeof(T) == 8 ? a : from_bits<T>(F::nan);
  if ((mode & (saturated | rectified)) != 0 && is_negative(a)) return T{};
  if ((mode & saturated) != 0 && to_bits(a) > one) return from_bits<T>(one);
  if ((mode & saturated_finite) != 0 && !is_finite(a)) return with_sign<T>(is_negative(a), F::largest);
  return flushed(a, mode);
}

// One half of an f16x2 or bf16x2 operand. The mode is the same for both.
CW_HOST_DEVICE Register half_of(Register pair, int index) { return static_cast<u32>(pair) >> (16 * index); }
CW_HOST_DEVICE Mode half_of(Mode mode, int /*index*/) { return mode; }

}  // namespace floating

#define CW_PTX_PAIR(name, T, function)                              \
  template <class... Operands>                                      \
  CW_HOST_DEVICE Register name(Operands... operands) {              \
    return Pair<T>{function<T>(floating::half_of(operands, 0)...),  \
                   function<T>(floating::half_of(operands, 1)...)}; \
  }

// clang-format off
#define CW_PTX_FLOATS(Result, prefix, function) \
  CW_PTX_WORD_FLOATS(Result, prefix, function)  \
  CW_PTX(Result, prefix##f16, function<f16>)    \
  CW_PTX(Result, prefix##bf16, function<bf16>)
#define CW_PTX_FLOATS_AND_PAIRS(prefix, function) \
  CW_PTX_FLOATS(Register, prefix, function)       \
  CW_PTX_PAIR(prefix##f16x2, f16, function)       \
  CW_PTX_PAIR(prefix##bf16x2, bf16, function)
// clang-format on

}  // namespace ptx
}  // namespace crosswarp
