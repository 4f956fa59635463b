// Integer intrinsics.
#pragma once

#include "numeric/bits.h"

CW_DEVICE_API int __popc(unsigned x) { return cw::popcount(x); }
CW_DEVICE_API int __popcll(unsigned long long x) { return cw::popcount(x); }
CW_DEVICE_API int __clz(int x) { return cw::leading_zeros(x); }
CW_DEVICE_API int __clzll(long long x) { return cw::leading_zeros(x); }
CW_DEVICE_API int __ffs(int x) { return 32 - cw::leading_zeros(x & (0U - x)); }
CW_DEVICE_API int __ffsll(long long x) { return 64 - cw::leading_zeros(x & (0ULL - x)); }
CW_DEVICE_API unsigned __brev(unsigned x) { return cw::reverse_bits(x); }
CW_DEVICE_API unsigned long long __brevll(unsigned long long x) { return cw::reverse_bits(x); }

CW_DEVICE_API unsigned __fns(unsigned mask, unsigned base, int n) {
  return crosswarp::numeric::nth_set_bit(mask, base, n);
}

CW_DEVICE_API unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) {
  return cw::byte_permute(low, high, selectors);
}

CW_DEVICE_API unsigned __funnelshift_l(unsigned low, unsigned high, unsigned count) {
  return high << (count & 31) | low >> 1 >> (~count & 31);
}
CW_DEVICE_API unsigned __funnelshift_r(unsigned low, unsigned high, unsigned count) {
  return low >> (count & 31) | high << 1 << (~count & 31);
}
CW_DEVICE_API unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned count) {
  return count < 32 ? __funnelshift_l(low, high, count) : low;
}
CW_DEVICE_API unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned count) {
  return count < 32 ? __funnelshift_r(low, high, count) : high;
}

CW_HOST_DEVICE_API unsigned short __nv_bswap16(unsigned short x) { return cw::byte_permute(x, 0, 0x4401); }
CW_HOST_DEVICE_API unsigned __nv_bswap32(unsigned x) { return cw::byte_permute(x, 0, 0x0123); }
CW_HOST_DEVICE_API unsigned long long __nv_bswap64(unsigned long long x) {
  return static_cast<unsigned long long>(__nv_bswap32(x)) << 32 | __nv_bswap32(x >> 32);
}

// Averages, rounded down or up, that do not overflow.
CW_DEVICE_API int __hadd(int a, int b) { return (a & b) + ((a ^ b) >> 1); }
CW_DEVICE_API int __rhadd(int a, int b) { return (a | b) - ((a ^ b) >> 1); }
CW_DEVICE_API unsigned __uhadd(unsigned a, unsigned b) { return (a & b) + ((a ^ b) >> 1); }
CW_DEVICE_API unsigned __urhadd(unsigned a, unsigned b) { return (a | b) - ((a ^ b) >> 1); }

CW_DEVICE_API unsigned __sad(int a, int b, unsigned sum) { return sum + (cw::max)(a, b) - (cw::min)(a, b); }
CW_DEVICE_API unsigned __usad(unsigned a, unsigned b, unsigned sum) {
  return sum + (cw::max)(a, b) - (cw::min)(a, b);
}

CW_DEVICE_API int __mul24(int a, int b) {
  return unsigned(int(unsigned(a) << 8) >> 8) * unsigned(int(unsigned(b) << 8) >> 8);
}
CW_DEVICE_API unsigned __umul24(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }
CW_DEVICE_API int __mulhi(int a, int b) { return cw::multiply_high(a, b); }
CW_DEVICE_API unsigned __umulhi(unsigned a, unsigned b) { return cw::multiply_high(a, b); }
CW_DEVICE_API long long __mul64hi(long long a, long long b) { return cw::multiply_high(a, b); }
CW_DEVICE_API unsigned long long __umul64hi(unsigned long long a, unsigned long long b) {
  return cw::multiply_high(a, b);
}
