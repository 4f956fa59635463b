// Logic, shifts, bit fields and moves.
#pragma once

#include "register.h"

namespace crosswarp {
namespace ptx {

namespace bits {

// clang-format off
template <class T> CW_HOST_DEVICE T copy(T a) { return a; }
template <class T> CW_HOST_DEVICE T both(T a, T b) { return a & b; }
template <class T> CW_HOST_DEVICE T either(T a, T b) { return a | b; }
template <class T> CW_HOST_DEVICE T differing(T a, T b) { return a ^ b; }
template <class T> CW_HOST_DEVICE T complement(T a) { return ~a; }
template <class T> CW_HOST_DEVICE T is_zero(T a) { return a == 0; }
template <class T> CW_HOST_DEVICE u32 popc(T a) { return cw::popcount(a); }
template <class T> CW_HOST_DEVICE u32 clz(T a) { return cw::leading_zeros(a); }
template <class T> CW_HOST_DEVICE T brev(T a) { return cw::reverse_bits(a); }
// clang-format on

// Unlike C++'s, PTX's shifts take any count.
template <class T>
CW_HOST_DEVICE T shl(T a, u32 count) {
  return count < width_of<T> ? static_cast<BitsOf<T>>(a) << count : 0;
}

template <class T>
CW_HOST_DEVICE T shr(T a, u32 count) {
  return count < width_of<T> ? a >> count : a >> (width_of<T> - 1) >> 1;
}

enum Range { clamped, wrapped };

template <Range range>
CW_HOST_DEVICE u32 limit(u32 count) {
  return range == wrapped ? count & 31 : count < 32 ? count : 32;
}

template <Range range>
CW_HOST_DEVICE u32 shf_l(u32 low, u32 high, u32 count) {
  return (u64{high} << 32 | low) << limit<range>(count) >> 32;
}

template <Range range>
CW_HOST_DEVICE u32 shf_r(u32 low, u32 high, u32 count) {
  return (u64{high} << 32 | low) >> limit<range>(count);
}

template <class T>
CW_HOST_DEVICE T mask(u32 start, u32 length) {
  return shl<T>(shl<T>(1, length) - 1, start);
}

template <Range range>
CW_HOST_DEVICE u32 bmsk(u32 start, u32 length) {
  return mask<u32>(limit<range>(start), limit<range>(length));
}

// The low `length` bits, filled with their sign if T has one.
template <class T>
CW_HOST_DEVICE T extend(T a, u32 length) {
  if (length == 0) return 0;
  const u32 unused = length < width_of<T> ? width_of<T> - length : 0;
  return shl(a, unused) >> unused;
}

template <class T, Range range>
CW_HOST_DEVICE T szext(T a, u32 length) {
  return extend(a, limit<range>(length));
}

// PTX defines starts and lengths up to 255. Beyond that, only the 32-bit instructions wrap around.
template <class T>
CW_HOST_DEVICE u32 field_operand(u32 value) {
  return sizeof(T) == 8 ? value : value & 0xff;
}

template <class T>
CW_HOST_DEVICE T bfe(T a, u32 start, u32 length) {
  return extend(shr(a, field_operand<T>(start)), field_operand<T>(length));
}

template <class T>
CW_HOST_DEVICE T bfi(T field, T base, u32 start, u32 length) {
  const T place = mask<T>(field_operand<T>(start), field_operand<T>(length));
  return (base & ~place) | (shl(field, field_operand<T>(start)) & place);
}

// The highest bit that differs from the sign, or all ones.
template <class T>
CW_HOST_DEVICE u32 bfind(T a) {
  return width_of<T> - 1 - clz<BitsOf<T>>(a < 0 ? ~a : a);
}

template <class T>
CW_HOST_DEVICE u32 bfind_shiftamt(T a) {
  return bfind(a) == ~0U ? ~0U : width_of<T> - 1 - bfind(a);
}

CW_HOST_DEVICE u32 lop3(u32 a, u32 b, u32 c, u32 table) {
  u32 result = 0;
  for (u32 row = 0; row < 8; ++row) {
    if ((table >> row & 1) == 0) continue;
    result |= ((row & 4) != 0 ? a : ~a) & ((row & 2) != 0 ? b : ~b) & ((row & 1) != 0 ? c : ~c);
  }
  return result;
}

// Each nibble of the selector picks a byte; its top bit spreads that byte's sign.
CW_HOST_DEVICE u32 prmt(u32 low, u32 high, u32 selector) {
  u32 result = 0;
  for (u32 i = 0; i < 4; ++i, selector >>= 4) {
    const auto picked = static_cast<s8>((u64{high} << 32 | low) >> (8 * (selector & 7)));
    result |= u32{static_cast<u8>((selector & 8) != 0 ? picked >> 7 : picked)} << (8 * i);
  }
  return result;
}

// A mode of prmt is four fixed selectors.
template <u64 selectors>
CW_HOST_DEVICE u32 prmt_mode(u32 low, u32 high, u32 choice) {
  return prmt(low, high, selectors >> (16 * (choice & 3)));
}

template <class T>
CW_HOST_DEVICE T pack2(T low, T high) {
  constexpr u32 part = width_of<T> / 2;
  return extend(low, part) | shl(high, part);
}

template <class T>
CW_HOST_DEVICE T pack4(T a, T b, T c, T d) {
  constexpr u32 part = width_of<T> / 4;
  return pack2<T>(extend(a, part) | shl(b, part), extend(c, part) | shl(d, part));
}

template <class T>
CW_HOST_DEVICE Results unpack2(T a) {
  constexpr u32 part = width_of<T> / 2;
  return {bfe(a, 0, part), bfe(a, part, part)};
}

template <class T>
CW_HOST_DEVICE Results unpack4(T a) {
  constexpr u32 part = width_of<T> / 4;
  return {bfe(a, 0, part), bfe(a, part, part), bfe(a, 2 * part, part), bfe(a, 3 * part, part)};
}

}  // namespace bits

CW_PTX_SCALARS(Register, mov_, bits::copy)
CW_PTX_BITS(Register, pack2_, bits::pack2)
CW_PTX_BITS(Results, unpack2_, bits::unpack2)
CW_PTX_WORD_BITS(Register, pack4_, bits::pack4)
CW_PTX_WORD_BITS(Results, unpack4_, bits::unpack4)

CW_PTX(Register, mov_pred, bits::copy<bool>)
CW_PTX(Register, and_pred, bits::both<bool>)
CW_PTX(Register, or_pred, bits::either<bool>)
CW_PTX(Register, xor_pred, bits::differing<bool>)
CW_PTX(Register, not_pred, bits::is_zero<bool>)
CW_PTX_BITS(Register, and_, bits::both)
CW_PTX_BITS(Register, or_, bits::either)
CW_PTX_BITS(Register, xor_, bits::differing)
CW_PTX_BITS(Register, not_, bits::complement)
CW_PTX_BITS(Register, cnot_, bits::is_zero)
CW_PTX(Register, lop3_b32, bits::lop3)

CW_PTX_BITS(Register, shl_, bits::shl)
CW_PTX_BITS(Register, shr_, bits::shr)
CW_PTX_INTEGERS(Register, shr_, bits::shr)
CW_PTX(Register, shf_l_clamp_b32, bits::shf_l<bits::clamped>)
CW_PTX(Register, shf_l_wrap_b32, bits::shf_l<bits::wrapped>)
CW_PTX(Register, shf_r_clamp_b32, bits::shf_r<bits::clamped>)
CW_PTX(Register, shf_r_wrap_b32, bits::shf_r<bits::wrapped>)

CW_PTX_WORD_BITS(Register, popc_, bits::popc)
CW_PTX_WORD_BITS(Register, clz_, bits::clz)
CW_PTX_WORD_BITS(Register, brev_, bits::brev)
CW_PTX_WORD_BITS(Register, bfi_, bits::bfi)
CW_PTX_WORDS(Register, bfe_, bits::bfe)
CW_PTX_WORDS(Register, bfind_, bits::bfind)
CW_PTX_WORDS(Register, bfind_shiftamt_, bits::bfind_shiftamt)
CW_PTX(Register, fns_b32, numeric::nth_set_bit)
CW_PTX(Register, bmsk_clamp_b32, bits::bmsk<bits::clamped>)
CW_PTX(Register, bmsk_wrap_b32, bits::bmsk<bits::wrapped>)
CW_PTX(Register, szext_clamp_u32, bits::szext<u32, bits::clamped>)
CW_PTX(Register, szext_clamp_s32, bits::szext<s32, bits::clamped>)
CW_PTX(Register, szext_wrap_u32, bits::szext<u32, bits::wrapped>)
CW_PTX(Register, szext_wrap_s32, bits::szext<s32, bits::wrapped>)

CW_PTX(Register, prmt_b32, bits::prmt)
CW_PTX(Register, prmt_f4e_b32, bits::prmt_mode<0x6543'5432'4321'3210>)
CW_PTX(Register, prmt_b4e_b32, bits::prmt_mode<0x0123'7012'6701'5670>)
CW_PTX(Register, prmt_rc8_b32, bits::prmt_mode<0x3333'2222'1111'0000>)
CW_PTX(Register, prmt_ecl_b32, bits::prmt_mode<0x3333'3222'3211'3210>)
CW_PTX(Register, prmt_ecr_b32, bits::prmt_mode<0x3210'2210'1110'0000>)
CW_PTX(Register, prmt_rc16_b32, bits::prmt_mode<0x3232'1010'3232'1010>)

}  // namespace ptx
}  // namespace crosswarp
