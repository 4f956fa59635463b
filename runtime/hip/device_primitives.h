// The primitives of the portable library that HIP's ports use. Those for warps are in lanes.h.
#pragma once

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

#include <type_traits>

#include "portable/config.h"

namespace cw {

template <class To, class From>
CW_HOST_DEVICE To bit_cast(From value) {
  return __builtin_bit_cast(To, value);
}

#define CW_POSITION(NAME, VARIABLE)                                                                    \
  CW_DEVICE unsigned NAME(unsigned axis) {                                                             \
    return axis == 0 ? unsigned(VARIABLE.x) : axis == 1 ? unsigned(VARIABLE.y) : unsigned(VARIABLE.z); \
  }
CW_POSITION(thread_index, threadIdx)
CW_POSITION(block_index, blockIdx)
CW_POSITION(block_size, blockDim)
CW_POSITION(grid_size, gridDim)
#undef CW_POSITION

CW_DEVICE unsigned lane_index() { return __lane_id() & 31; }
CW_DEVICE void barrier() { __syncthreads(); }
CW_DEVICE void fence_block() { __threadfence_block(); }
CW_DEVICE void fence_device() { __threadfence(); }
CW_DEVICE void fence_system() { __threadfence_system(); }
CW_DEVICE long long clock() { return clock64(); }
[[noreturn]] CW_DEVICE void trap() { __builtin_trap(); }

template <class T, class Tag>
CW_DEVICE T& block_storage() {
  __shared__ T storage;
  return storage;
}

CW_DEVICE bool is_shared(const void* address) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)address);
}

CW_DEVICE bool is_private(const void* address) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void*)address);
}

template <class T>
CW_HOST_DEVICE T multiply_high(T a, T b) {
  using Wide = std::conditional_t<std::is_signed<T>::value, __int128_t, __uint128_t>;
  return T(Wide(a) * b >> 8 * sizeof(T));
}

template <class T>
CW_HOST_DEVICE int popcount(T x) {
  return __builtin_popcountll(std::make_unsigned_t<T>(x));
}

template <class T>
CW_HOST_DEVICE int leading_zeros(T x) {
  if (x == 0) return 8 * sizeof(T);
  return sizeof(T) == 8 ? __builtin_clzll(x) : __builtin_clz(x);
}

template <class T>
CW_HOST_DEVICE T reverse_bits(T x) {
  return sizeof(T) == 8 ? __builtin_bitreverse64(x) : __builtin_bitreverse32(x);
}

CW_HOST_DEVICE float half_to_float(unsigned short bits) { return bit_cast<_Float16>(bits); }
CW_HOST_DEVICE unsigned short float_to_half(float x) { return bit_cast<unsigned short>(_Float16(x)); }

CW_HOST_DEVICE unsigned half2_fma(unsigned a, unsigned b, unsigned c) {
  typedef _Float16 Pair __attribute__((ext_vector_type(2)));
  return bit_cast<unsigned>(
      __builtin_elementwise_fma(bit_cast<Pair>(a), bit_cast<Pair>(b), bit_cast<Pair>(c)));
}

template <class T>
CW_HOST_DEVICE T add_unfused(T a, T b) {
#pragma clang fp contract(off) reassociate(off)
  return a + b;
}

template <class T>
CW_HOST_DEVICE T multiply_unfused(T a, T b) {
#pragma clang fp contract(off) reassociate(off)
  return a * b;
}

CW_HOST_DEVICE float fast_exp2(float x) { return exp2f(x); }
CW_HOST_DEVICE float fast_log2(float x) { return log2f(x); }
CW_HOST_DEVICE float fast_sin(float x) { return sinf(x); }
CW_HOST_DEVICE float fast_cos(float x) { return cosf(x); }
CW_DEVICE double sinpi(double x) { return ::sinpi(x); }
CW_DEVICE double cospi(double x) { return ::cospi(x); }
CW_HOST_DEVICE float exp10(float x) { return exp10f(x); }

template <class T>
CW_HOST_DEVICE T rsqrt(T x) {
  return 1 / __builtin_elementwise_sqrt(x);
}

}  // namespace cw
#endif
