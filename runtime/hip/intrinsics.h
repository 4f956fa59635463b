// Small intrinsics that HIP lacks, or gives another result or type.
#pragma once

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

#include "config.h"

// HIP's counts are unsigned, in some releases or in all, so `__popc(x) - 1 < 0` would never hold.
__device__ __forceinline__ int __popc(unsigned x) CW_PREFER { return __builtin_popcount(x); }
__device__ __forceinline__ int __popcll(unsigned long long x) CW_PREFER { return __builtin_popcountll(x); }
__device__ __forceinline__ int __ffs(unsigned x) CW_PREFER { return __builtin_ffs(x); }
__device__ __forceinline__ int __ffsll(unsigned long long x) CW_PREFER { return __builtin_ffsll(x); }

// CUDA has only these two. Preferred twice, they also take the arguments that fit both overloads equally.
__device__ __forceinline__ int __ffs(int x) CW_PREFER CW_PREFER { return __builtin_ffs(x); }
__device__ __forceinline__ int __ffsll(long long x) CW_PREFER CW_PREFER { return __builtin_ffsll(x); }

// HIP's are signed.
__device__ __forceinline__ unsigned __umul24(unsigned a, unsigned b) CW_PREFER {
  return (a & 0xffffff) * (b & 0xffffff);
}

__device__ __forceinline__ unsigned __fns(unsigned mask, unsigned base, int offset) CW_PREFER {
  return __fns32(mask, base, offset);
}

__host__ __device__ __forceinline__ unsigned short __nv_bswap16(unsigned short x) {
  return __builtin_bswap16(x);
}
__host__ __device__ __forceinline__ unsigned __nv_bswap32(unsigned x) { return __builtin_bswap32(x); }
__host__ __device__ __forceinline__ unsigned long long __nv_bswap64(unsigned long long x) {
  return __builtin_bswap64(x);
}

// HIP's subtracts signed integers, which may overflow.
__device__ __forceinline__ unsigned __sad(int a, int b, unsigned sum) CW_PREFER {
  return (a > b ? unsigned(a) - b : unsigned(b) - a) + sum;
}

// HIP's indexes an array, which puts it in scratch memory. The instruction takes a byte for each selector.
__device__ __forceinline__ unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) CW_PREFER {
  const unsigned pairs = (selectors & 0x77) | (selectors & 0x7700) << 8;
  return __builtin_amdgcn_perm(high, low, (pairs | pairs << 4) & 0x07070707);
}

// HIP's keeps NaN.
__device__ __forceinline__ float __saturatef(float x) CW_PREFER { return x > 0 ? __builtin_fminf(x, 1) : 0; }

__device__ __forceinline__ float __tanhf(float x) CW_PREFER { return tanhf(x); }

// CUDA may sleep for any time up to twice the one given, and at most a millisecond. One s_sleep is 64 cycles.
__device__ __forceinline__ void __nanosleep(unsigned nanoseconds) CW_PREFER {
  constexpr unsigned longest = 1000000, per_sleep = 64;
  for (unsigned slept = 0; slept < nanoseconds && slept < longest; slept += per_sleep)
    __builtin_amdgcn_s_sleep(1);
}
#endif
