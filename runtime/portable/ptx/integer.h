// Integer arithmetic. It wraps around, unless the instruction says .sat.
#pragma once

#include "register.h"

namespace crosswarp {
namespace ptx {

namespace integer {

// Wide enough for any product of two T of up to 32 bits.
template <class T>
using Wide = std::conditional_t<std::is_signed<T>::value, s64, u64>;

template <class T>
constexpr T highest = static_cast<T>(~u64{0} >> (64 - width_of<T> + std::is_signed<T>::value));
template <class T>
constexpr T lowest = static_cast<T>(~highest<T>);

template <class T, class From>
CW_HOST_DEVICE T saturate(From value) {
  if (value < 0) return static_cast<s64>(value) < static_cast<s64>(lowest<T>) ? lowest<T> : value;
  return static_cast<u64>(value) > static_cast<u64>(highest<T>) ? highest<T> : value;
}

// clang-format off
template <class T> CW_HOST_DEVICE T sum(T a, T b) { return static_cast<u64>(a) + b; }
template <class T> CW_HOST_DEVICE T difference(T a, T b) { return static_cast<u64>(a) - b; }
template <class T> CW_HOST_DEVICE T negation(T a) { return difference<T>(0, a); }
template <class T> CW_HOST_DEVICE T magnitude(T a) { return a < 0 ? negation(a) : a; }
template <class T> CW_HOST_DEVICE T lesser(T a, T b) { return b < a ? b : a; }
template <class T> CW_HOST_DEVICE T greater(T a, T b) { return a < b ? b : a; }
template <class T> CW_HOST_DEVICE T sad(T a, T b, T c) { return sum(c, difference(greater(a, b), lesser(a, b))); }

template <class T> CW_HOST_DEVICE Wide<T> mul_wide(T a, T b) { return static_cast<Wide<T>>(a) * b; }
template <class T> CW_HOST_DEVICE T mul_lo(T a, T b) { return static_cast<u64>(a) * b; }
template <class T> CW_HOST_DEVICE T mul_hi(T a, T b) { return cw::multiply_high(a, b); }
template <> CW_HOST_DEVICE u16 mul_hi(u16 a, u16 b) { return mul_wide(a, b) >> 16; }
template <> CW_HOST_DEVICE s16 mul_hi(s16 a, s16 b) { return mul_wide(a, b) >> 16; }
template <class T> CW_HOST_DEVICE u64 mad_wide(T a, T b, u64 c) { return c + mul_wide(a, b); }
template <class T> CW_HOST_DEVICE T mad_lo(T a, T b, T c) { return sum(mul_lo(a, b), c); }
template <class T> CW_HOST_DEVICE T mad_hi(T a, T b, T c) { return sum(mul_hi(a, b), c); }

template <class T> CW_HOST_DEVICE T low24(T a) { return static_cast<T>(static_cast<u32>(a) << 8) >> 8; }
template <class T> CW_HOST_DEVICE T mul24_lo(T a, T b) { return mul_lo(low24(a), low24(b)); }
template <class T> CW_HOST_DEVICE T mul24_hi(T a, T b) { return mul_wide(low24(a), low24(b)) >> 16; }
template <class T> CW_HOST_DEVICE T mad24_lo(T a, T b, T c) { return sum(mul24_lo(a, b), c); }
template <class T> CW_HOST_DEVICE T mad24_hi(T a, T b, T c) { return sum(mul24_hi(a, b), c); }
// clang-format on

CW_HOST_DEVICE s32 add_sat(s32 a, s32 b) { return saturate<s32>(s64{a} + b); }
CW_HOST_DEVICE s32 sub_sat(s32 a, s32 b) { return saturate<s32>(s64{a} - b); }
CW_HOST_DEVICE s32 mad_hi_sat(s32 a, s32 b, s32 c) { return add_sat(mul_hi(a, b), c); }
CW_HOST_DEVICE s32 mad24_hi_sat(s32 a, s32 b, s32 c) { return add_sat(mul24_hi(a, b), c); }
CW_HOST_DEVICE s32 min_relu(s32 a, s32 b) { return greater(lesser(a, b), 0); }
CW_HOST_DEVICE s32 max_relu(s32 a, s32 b) { return greater(greater(a, b), 0); }

// Division by zero gives all ones, as on NVIDIA's GPUs.
template <class T>
CW_HOST_DEVICE T quotient(T a, T b) {
  if (b == 0) return static_cast<T>(-1);
  return std::is_signed<T>::value && b == static_cast<T>(-1) ? negation(a) : a / b;
}

template <class T>
CW_HOST_DEVICE T rest(T a, T b) {
  return b == 0 ? static_cast<T>(-1) : difference(a, mul_lo(quotient(a, b), b));
}

}  // namespace integer

CW_PTX_INTEGERS(Register, add_, integer::sum)
CW_PTX_INTEGERS(Register, sub_, integer::difference)
CW_PTX_INTEGERS(Register, neg_, integer::negation)
CW_PTX_INTEGERS(Register, abs_, integer::magnitude)
CW_PTX_INTEGERS(Register, min_, integer::lesser)
CW_PTX_INTEGERS(Register, max_, integer::greater)
CW_PTX_INTEGERS(Register, sad_, integer::sad)
CW_PTX_INTEGERS(Register, mul_lo_, integer::mul_lo)
CW_PTX_INTEGERS(Register, mul_hi_, integer::mul_hi)
CW_PTX_INTEGERS(Register, mul_wide_, integer::mul_wide)
CW_PTX_INTEGERS(Register, mad_lo_, integer::mad_lo)
CW_PTX_INTEGERS(Register, mad_hi_, integer::mad_hi)
CW_PTX_INTEGERS(Register, mad_wide_, integer::mad_wide)
CW_PTX_INTEGERS(Register, div_, integer::quotient)
CW_PTX_INTEGERS(Register, rem_, integer::rest)
CW_PTX_32(Register, mul24_lo_, integer::mul24_lo)
CW_PTX_32(Register, mul24_hi_, integer::mul24_hi)
CW_PTX_32(Register, mad24_lo_, integer::mad24_lo)
CW_PTX_32(Register, mad24_hi_, integer::mad24_hi)
CW_PTX(Register, add_sat_s32, integer::add_sat)
CW_PTX(Register, sub_sat_s32, integer::sub_sat)
CW_PTX(Register, mad_hi_sat_s32, integer::mad_hi_sat)
CW_PTX(Register, mad24_hi_sat_s32, integer::mad24_hi_sat)
CW_PTX(Register, min_relu_s32, integer::min_relu)
CW_PTX(Register, max_relu_s32, integer::max_relu)

#define CW_PTX_DOTS(prefix, Unsigned, Signed, first)                   \
  CW_PTX(Register, prefix##u32_u32, numeric::dot<Unsigned, u8, first>) \
  CW_PTX(Register, prefix##u32_s32, numeric::dot<Unsigned, s8, first>) \
  CW_PTX(Register, prefix##s32_u32, numeric::dot<Signed, u8, first>)   \
  CW_PTX(Register, prefix##s32_s32, numeric::dot<Signed, s8, first>)
CW_PTX_DOTS(dp4a_, u8, s8, 0)
CW_PTX_DOTS(dp2a_lo_, u16, s16, 0)
CW_PTX_DOTS(dp2a_hi_, u16, s16, 2)
#undef CW_PTX_DOTS

}  // namespace ptx
}  // namespace crosswarp
