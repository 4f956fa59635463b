// Extended-precision arithmetic.
#pragma once

#include "integer.h"
#include "thread.h"

namespace crosswarp {
namespace ptx {

namespace carry {

struct Flags;

// The flag outlives an asm statement, and shared memory is the only place where a thread can keep it. Within
// a chain the optimiser passes it in a register, and stores only the last.
CW_DEVICE bool& flag() {
  return cw::block_storage<bool[most_threads_in_block], Flags>()[lanes::rank_in_block()];
}

template <class T>
CW_DEVICE T add_setting_flag(T a, T b, bool carry_in) {
  const BitsOf<T> partial = to_bits(a) + to_bits(b), total = partial + carry_in;
  flag() = partial < to_bits(a) || total < partial;
  return total;
}

// The hardware subtracts by adding the complement, so after a subtraction the flag means "no borrow".
// clang-format off
template <class T> CW_DEVICE T add_cc(T a, T b) { return add_setting_flag(a, b, false); }
template <class T> CW_DEVICE T addc_cc(T a, T b) { return add_setting_flag(a, b, flag()); }
template <class T> CW_DEVICE T addc(T a, T b) { return to_bits(a) + to_bits(b) + flag(); }
template <class T> CW_DEVICE T sub_cc(T a, T b) { return add_setting_flag<T>(a, ~b, true); }
template <class T> CW_DEVICE T subc_cc(T a, T b) { return addc_cc<T>(a, ~b); }
template <class T> CW_DEVICE T subc(T a, T b) { return addc<T>(a, ~b); }
template <class T> CW_DEVICE T mad_lo_cc(T a, T b, T c) { return add_cc(integer::mul_lo(a, b), c); }
template <class T> CW_DEVICE T mad_hi_cc(T a, T b, T c) { return add_cc(integer::mul_hi(a, b), c); }
template <class T> CW_DEVICE T madc_lo_cc(T a, T b, T c) { return addc_cc(integer::mul_lo(a, b), c); }
template <class T> CW_DEVICE T madc_hi_cc(T a, T b, T c) { return addc_cc(integer::mul_hi(a, b), c); }
template <class T> CW_DEVICE T madc_lo(T a, T b, T c) { return addc(integer::mul_lo(a, b), c); }
template <class T> CW_DEVICE T madc_hi(T a, T b, T c) { return addc(integer::mul_hi(a, b), c); }
// clang-format on

}  // namespace carry

CW_PTX_WORDS(Register, add_cc_, carry::add_cc)
CW_PTX_WORDS(Register, addc_cc_, carry::addc_cc)
CW_PTX_WORDS(Register, addc_, carry::addc)
CW_PTX_WORDS(Register, sub_cc_, carry::sub_cc)
CW_PTX_WORDS(Register, subc_cc_, carry::subc_cc)
CW_PTX_WORDS(Register, subc_, carry::subc)
CW_PTX_WORDS(Register, mad_lo_cc_, carry::mad_lo_cc)
CW_PTX_WORDS(Register, mad_hi_cc_, carry::mad_hi_cc)
CW_PTX_WORDS(Register, madc_lo_cc_, carry::madc_lo_cc)
CW_PTX_WORDS(Register, madc_hi_cc_, carry::madc_hi_cc)
CW_PTX_WORDS(Register, madc_lo_, carry::madc_lo)
CW_PTX_WORDS(Register, madc_hi_, carry::madc_hi)

}  // namespace ptx
}  // namespace crosswarp
