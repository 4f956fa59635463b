// Floating-point arithmetic, with PTX's rounding, flushing and clamping.
#pragma once

#include "rounding.h"

namespace crosswarp {
namespace ptx {

namespace floating {

// The hardware rounds to the nearest. For the 16-bit types it computes in float, which is wide enough that
// rounding a sum or product twice does no harm. No instruction is ever fused with another.

template <class T>
CW_HOST_DEVICE T fused_in_software(double a, double b, double c, Mode mode) {
  if (is_ordinary(a) && is_ordinary(b) && is_finite(c)) {
    const Exact product = exact_product(a, b);
    return rounded<T>(c == 0 ? product : exact_sum(product, exact(c), mode), mode);
  }
  // Nothing is left to round, but a sum of opposite zeros takes its sign from the direction.
  const bool downward = (mode & rounding_bits) == round_downward;
  const double result = ::fma(downward ? -a : a, b, downward ? -c : c);
  return nearest<T>(downward ? from_bits<double>(to_bits(result) ^ Format<double>::sign) : result);
}

CW_HOST_DEVICE double fused(double a, double b, double c) { return ::fma(a, b, c); }
CW_HOST_DEVICE float fused(float a, float b, float c) { return fmaf(a, b, c); }
CW_HOST_DEVICE f16 fused(f16 a, f16 b, f16 c) {
  return from_bits<f16>(cw::half2_fma(to_bits(a), to_bits(b), to_bits(c)));
}
CW_HOST_DEVICE bf16 fused(bf16 a, bf16 b, bf16 c) {
  return fused_in_software<bf16>(value_of(a), value_of(b), value_of(c), default_mode);
}

template <class T>
CW_HOST_DEVICE T multiply_add(T a, T b, T c, Mode mode = default_mode) {
  const T result = fused(flushed(a, mode), flushed(b, mode), flushed(c, mode));
  if (suits(result, mode)) return finish(result, mode);
  return finish(fused_in_software<T>(operand(a, mode), operand(b, mode), operand(c, mode), mode), mode);
}

template <class T>
CW_HOST_DEVICE T sum(T a, T b, Mode mode = default_mode) {
  const auto x = operand(a, mode);
  const auto y = operand(b, mode);
  return finish(is_nearest(mode) ? nearest<T>(cw::add_unfused(x, y)) : fused_in_software<T>(x, 1, y, mode),
                mode);
}

template <class T>
CW_HOST_DEVICE T difference(T a, T b, Mode mode = default_mode) {
  return sum(a, from_bits<T>(to_bits(b) ^ Format<T>::sign), mode);
}

template <class T>
CW_HOST_DEVICE T product(T a, T b, Mode mode = default_mode) {
  const auto x = operand(a, mode);
  const auto y = operand(b, mode);
  const T result = nearest<T>(cw::multiply_unfused(x, y));
  const bool stands = suits(result, mode) || !is_ordinary(x) || !is_ordinary(y);
  return finish(stands ? result : rounded<T>(exact_product(x, y), mode), mode);
}

template <class T>
CW_HOST_DEVICE T quotient(T a, T b, Mode mode = default_mode) {
  const T x = operand(a, mode);
  const T y = operand(b, mode);
  const T result = x / y;
  const bool stands = suits(result, mode) || !is_ordinary(x) || !is_ordinary(y);
  return finish(stands ? result : rounded<T>(exact_quotient(x, y), mode), mode);
}

template <class T>
CW_HOST_DEVICE T reciprocal(T a, Mode mode = default_mode) {
  return quotient<T>(1, a, mode);
}

template <class T>
CW_HOST_DEVICE T root(T a, Mode mode = default_mode) {
  const T x = operand(a, mode);
  if (!is_nearest(mode) && is_finite(x) && x > 0) return rounded<T>(exact_root(x), mode);
  // The square root of a float may be approximate; that of a double never is.
  return finish(static_cast<T>(::sqrt(static_cast<double>(x))), mode);
}

template <class T>
CW_HOST_DEVICE T magnitude(T a, Mode mode = default_mode) {
  return finish(from_bits<T>(magnitude_bits(a)), mode);
}

template <class T>
CW_HOST_DEVICE T negation(T a, Mode mode = default_mode) {
  return finish(with_sign<T>(!is_negative(a), magnitude_bits(a)), mode);
}

// The sign comes first: the reverse of C's copysign.
template <class T>
CW_HOST_DEVICE T signed_like(T sign, T a) {
  return with_sign<T>(is_negative(sign), magnitude_bits(a));
}

// -0 counts as less than +0.
template <class T>
CW_HOST_DEVICE T extreme(T a, T b, bool least, Mode mode) {
  if (is_nan(a) || is_nan(b)) return finish(is_nan(a) == ((mode & propagate_nan) != 0) ? a : b, mode);
  const bool a_is_less = is_negative(a) != is_negative(b) ? is_negative(a) : value_of(a) < value_of(b);
  return flushed(a_is_less == least ? a : b, mode);
}

template <class T>
CW_HOST_DEVICE T lesser(T a, T b, Mode mode = default_mode) {
  return extreme(a, b, true, mode);
}

template <class T>
CW_HOST_DEVICE T greater(T a, T b, Mode mode = default_mode) {
  return extreme(a, b, false, mode);
}

}  // namespace floating

CW_PTX_FLOATS_AND_PAIRS(add_, floating::sum)
CW_PTX_FLOATS_AND_PAIRS(sub_, floating::difference)
CW_PTX_FLOATS_AND_PAIRS(mul_, floating::product)
CW_PTX_FLOATS_AND_PAIRS(fma_, floating::multiply_add)
CW_PTX_FLOATS_AND_PAIRS(abs_, floating::magnitude)
CW_PTX_FLOATS_AND_PAIRS(neg_, floating::negation)
CW_PTX_FLOATS_AND_PAIRS(min_, floating::lesser)
CW_PTX_FLOATS_AND_PAIRS(max_, floating::greater)
CW_PTX_WORD_FLOATS(Register, div_, floating::quotient)
CW_PTX_WORD_FLOATS(Register, rcp_, floating::reciprocal)
CW_PTX_WORD_FLOATS(Register, sqrt_, floating::root)
CW_PTX_WORD_FLOATS(Register, copysign_, floating::signed_like)

}  // namespace ptx
}  // namespace crosswarp
