// Integer intrinsics.
#pragma once

#include "../vector_types.h"

__device__ unsigned __brev(unsigned);
__device__ unsigned long long __brevll(unsigned long long);
__device__ int __clz(int);
__device__ int __clzll(long long);
__device__ int __ffs(int);
__device__ int __ffsll(long long);
__device__ unsigned __fns(unsigned mask, unsigned base, int offset);
__device__ int __popc(unsigned);
__device__ int __popcll(unsigned long long);

__device__ unsigned __byte_perm(unsigned x, unsigned y, unsigned selector);
__device__ unsigned __funnelshift_l(unsigned lo, unsigned hi, unsigned shift);
__device__ unsigned __funnelshift_lc(unsigned lo, unsigned hi, unsigned shift);
__device__ unsigned __funnelshift_r(unsigned lo, unsigned hi, unsigned shift);
__device__ unsigned __funnelshift_rc(unsigned lo, unsigned hi, unsigned shift);
__host__ __device__ unsigned short __nv_bswap16(unsigned short);
__host__ __device__ unsigned __nv_bswap32(unsigned);
__host__ __device__ unsigned long long __nv_bswap64(unsigned long long);

__device__ int __hadd(int, int);
__device__ int __rhadd(int, int);
__device__ unsigned __uhadd(unsigned, unsigned);
__device__ unsigned __urhadd(unsigned, unsigned);
__device__ unsigned __sad(int, int, unsigned);
__device__ unsigned __usad(unsigned, unsigned, unsigned);

__device__ int __mul24(int, int);
__device__ unsigned __umul24(unsigned, unsigned);
__device__ int __mulhi(int, int);
__device__ unsigned __umulhi(unsigned, unsigned);
__device__ long long __mul64hi(long long, long long);
__device__ unsigned long long __umul64hi(unsigned long long, unsigned long long);

#define __CW_DOT_PRODUCT(NAME, SIGNED, UNSIGNED)          \
  __device__ int NAME(int, int, int);                     \
  __device__ unsigned NAME(unsigned, unsigned, unsigned); \
  __device__ int NAME(SIGNED, char4, int);                \
  __device__ unsigned NAME(UNSIGNED, uchar4, unsigned);

__CW_DOT_PRODUCT(__dp4a, char4, uchar4)
__CW_DOT_PRODUCT(__dp2a_lo, short2, ushort2)
__CW_DOT_PRODUCT(__dp2a_hi, short2, ushort2)
