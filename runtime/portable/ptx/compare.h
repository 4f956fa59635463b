// Comparison and selection.
#pragma once

#include "formats.h"

namespace crosswarp {
namespace ptx {

namespace compare {

template <class T>
CW_HOST_DEVICE std::enable_if_t<std::is_integral<T>::value, T> operand(T a, Mode /*mode*/) {
  return a;
}

template <class T, class = std::enable_if_t<!std::is_integral<T>::value>>
CW_HOST_DEVICE auto operand(T a, Mode mode) {
  return floating::operand(a, mode);
}

CW_HOST_DEVICE bool combine(bool a, bool b, Mode mode) {
  return (mode & then_or) != 0 ? a || b : (mode & then_xor) != 0 ? a != b : a && b;
}

// The comparison and its opposite, each combined with c.
template <class T>
CW_HOST_DEVICE Results setp(T a, T b, bool c, Mode mode) {
  const auto x = operand(a, mode);
  const auto y = operand(b, mode);
  const bool holds = (mode & (x < y ? is_lt : x > y ? is_gt : x == y ? is_eq : is_unordered)) != 0;
  return {combine(holds, c, mode), combine(!holds, c, mode)};
}

template <class T>
CW_HOST_DEVICE Results setp(T a, T b, Mode mode) {
  return setp(a, b, true, mode);
}

template <class T, class... Operands>
CW_HOST_DEVICE u32 set_mask(Operands... operands) {
  return static_cast<bool>(setp<T>(operands...)) ? ~0U : 0;
}

template <class T, class... Operands>
CW_HOST_DEVICE float set_float(Operands... operands) {
  return static_cast<bool>(setp<T>(operands...)) ? 1 : 0;
}

template <class T>
CW_HOST_DEVICE T selp(T a, T b, bool first) {
  return first ? a : b;
}

template <class T>
CW_HOST_DEVICE Register slct(u64 a, u64 b, T c, Mode mode = default_mode) {
  return operand(c, mode) >= 0 ? a : b;
}

// clang-format off
template <class T> CW_HOST_DEVICE bool is_number(T a) { return !floating::is_nan(a); }
template <class T> CW_HOST_DEVICE bool is_infinite(T a) { return is_number(a) && !floating::is_finite(a); }
// clang-format on

template <class T>
CW_HOST_DEVICE bool is_subnormal(T a) {
  return floating::magnitude_bits(a) - 1 < Format<T>::least_normal - 1;
}

// Unlike C, PTX counts zero as normal.
template <class T>
CW_HOST_DEVICE bool is_normal(T a) {
  return floating::is_finite(a) && !is_subnormal(a);
}

}  // namespace compare

#define CW_PTX_COMPARED(Result, prefix, function) \
  CW_PTX_SCALARS(Result, prefix, function)        \
  CW_PTX(Result, prefix##f16, function<f16>)      \
  CW_PTX(Result, prefix##bf16, function<bf16>)
CW_PTX_COMPARED(Results, setp_, compare::setp)
CW_PTX_COMPARED(Register, set_u32_, compare::set_mask)
CW_PTX_COMPARED(Register, set_s32_, compare::set_mask)
CW_PTX_COMPARED(Register, set_f32_, compare::set_float)
#undef CW_PTX_COMPARED

CW_PTX_SCALARS(Register, selp_, compare::selp)
CW_PTX(Register, slct_s32, compare::slct<s32>)
CW_PTX(Register, slct_f32, compare::slct<float>)
CW_PTX_WORD_FLOATS(Register, testp_finite_, floating::is_finite)
CW_PTX_WORD_FLOATS(Register, testp_infinite_, compare::is_infinite)
CW_PTX_WORD_FLOATS(Register, testp_number_, compare::is_number)
CW_PTX_WORD_FLOATS(Register, testp_notanumber_, floating::is_nan)
CW_PTX_WORD_FLOATS(Register, testp_normal_, compare::is_normal)
CW_PTX_WORD_FLOATS(Register, testp_subnormal_, compare::is_subnormal)

}  // namespace ptx
}  // namespace crosswarp
