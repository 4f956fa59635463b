// The primitives in host code. Those that need a GPU's thread are here only so that functions for both sides
// compile: as in CUDA, calling one on the host ends the program.
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <type_traits>

namespace cw {

template <class To, class From>
To bit_cast(From value) {
  static_assert(sizeof(To) == sizeof(From), "a bit cast keeps the size");
  To result;
  __builtin_memcpy(static_cast<void*>(&result), &value, sizeof result);
  return result;
}

[[noreturn]] inline void trap() {
  fputs("crosswarp: host code called a device function\n", stderr);
  abort();
}

#define CW_DEVICE_ONLY(RESULT, NAME) \
  template <class... Arguments>      \
  RESULT NAME(Arguments...) {        \
    trap();                          \
  }
#define CW_DEVICE_ONLY_GENERIC(NAME, ...) \
  template <class T>                      \
  T NAME(__VA_ARGS__) {                   \
    trap();                               \
  }

CW_DEVICE_ONLY(unsigned, thread_index)
CW_DEVICE_ONLY(unsigned, block_index)
CW_DEVICE_ONLY(unsigned, block_size)
CW_DEVICE_ONLY(unsigned, grid_size)
CW_DEVICE_ONLY(unsigned, lane_index)
CW_DEVICE_ONLY(void, barrier)
CW_DEVICE_ONLY(int, barrier_count)
CW_DEVICE_ONLY(unsigned, active_mask)
CW_DEVICE_ONLY(void, warp_barrier)
CW_DEVICE_ONLY(unsigned, ballot)
CW_DEVICE_ONLY(unsigned, atomic_wrapping_increment)
CW_DEVICE_ONLY(unsigned, atomic_wrapping_decrement)
CW_DEVICE_ONLY(bool, is_shared)
CW_DEVICE_ONLY(bool, is_private)
CW_DEVICE_ONLY(long long, clock)
CW_DEVICE_ONLY_GENERIC(shuffle, unsigned, T, int, int)
CW_DEVICE_ONLY_GENERIC(shuffle_up, unsigned, T, unsigned, int)
CW_DEVICE_ONLY_GENERIC(shuffle_down, unsigned, T, unsigned, int)
CW_DEVICE_ONLY_GENERIC(shuffle_xor, unsigned, T, int, int)

#undef CW_DEVICE_ONLY
#undef CW_DEVICE_ONLY_GENERIC

template <class T, class Tag>
T& block_storage() {
  trap();
}

inline void fence_system() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
inline void fence_device() { fence_system(); }
inline void fence_block() { fence_system(); }

template <class T>
T atomic_compare_exchange(T* address, T expected, T desired) {
  __atomic_compare_exchange(address, &expected, &desired, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
  return expected;
}

#define CW_ATOMIC(NAME, NEW_VALUE)                                                                           \
  template <class T>                                                                                         \
  T NAME(T* address, T value) {                                                                              \
    T old, desired;                                                                                          \
    __atomic_load(address, &old, __ATOMIC_RELAXED);                                                          \
    do {                                                                                                     \
      desired = NEW_VALUE;                                                                                   \
    } while (!__atomic_compare_exchange(address, &old, &desired, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)); \
    return old;                                                                                              \
  }
CW_ATOMIC(atomic_exchange, value)
CW_ATOMIC(atomic_add, old + value)
CW_ATOMIC(atomic_min, value < old ? value : old)
CW_ATOMIC(atomic_max, old < value ? value : old)
CW_ATOMIC(atomic_and, (old & value))
CW_ATOMIC(atomic_or, old | value)
CW_ATOMIC(atomic_xor, old ^ value)
#undef CW_ATOMIC

template <class T>
T load_read_only(const T* address) {
  return *address;
}

// The parentheses keep a program's macros of these names out.
template <class T>
T(min)(T a, T b) {
  return b < a ? b : a;
}

template <class T>
T(max)(T a, T b) {
  return a < b ? b : a;
}

template <class T>
T(abs)(T x) {
  return x < 0 ? T(0 - std::make_unsigned_t<T>(x)) : x;
}

template <class T>
T multiply_high(T a, T b) {
  using Wide = std::conditional_t<std::is_signed<T>::value, __int128_t, __uint128_t>;
  return T(Wide(a) * b >> 8 * sizeof(T));
}

template <class T>
int popcount(T x) {
  return __builtin_popcountll(std::make_unsigned_t<T>(x));
}

template <class T>
int leading_zeros(T x) {
  constexpr int width = 8 * sizeof(T);
  return x == 0 ? width : __builtin_clzll(std::make_unsigned_t<T>(x)) - (64 - width);
}

template <class T>
T reverse_bits(T x) {
  std::make_unsigned_t<T> reversed = 0;
  for (unsigned bit = 0; bit < 8 * sizeof(T); ++bit) reversed = reversed << 1 | (x >> bit & 1);
  return reversed;
}

inline unsigned byte_permute(unsigned low, unsigned high, unsigned selectors) {
  const unsigned long long bytes = static_cast<unsigned long long>(high) << 32 | low;
  unsigned result = 0;
  for (int byte = 0; byte < 4; ++byte)
    result |= (bytes >> 8 * (selectors >> 4 * byte & 7) & 0xff) << 8 * byte;
  return result;
}

template <class T>
T shift_left_clamped(T x, unsigned count) {
  return count < 8 * sizeof(T) ? T(std::make_unsigned_t<T>(x) << count) : 0;
}

template <class T>
T shift_right_clamped(T x, unsigned count) {
  return count < 8 * sizeof(T) ? x >> count : x >> (8 * sizeof(T) - 1) >> 1;
}

inline float half_to_float(unsigned short bits) {
  const unsigned sign = (bits & 0x8000U) << 16, magnitude = bits & 0x7fffU;
  if (magnitude > 0x7c00) return bit_cast<float>(0x7fffffffU);
  if (magnitude == 0x7c00) return bit_cast<float>(sign | 0x7f800000U);
  const float value =
      magnitude < 0x400 ? magnitude / 16777216.0F : bit_cast<float>((magnitude << 13) + (112 << 23));
  return sign ? -value : value;
}

// Takes a double, so that a fused multiply-add is rounded once.
inline unsigned short float_to_half(double x) {
  const unsigned sign = bit_cast<unsigned long long>(x) >> 48 & 0x8000;
  const unsigned long long magnitude = bit_cast<unsigned long long>(x) << 1 >> 1;
  if (magnitude > 0x7ffULL << 52) return 0x7fff;
  const int exponent = int(magnitude >> 52) - 1023;
  if (exponent > 15) return sign | 0x7c00;
  if (exponent < -25) return sign;
  const int kept_exponent = (max)(exponent, -14), dropped = 42 + kept_exponent - exponent;
  const unsigned long long significand = (magnitude & ((1ULL << 52) - 1)) | 1ULL << 52;
  const unsigned long long bias_to_even = (1ULL << (dropped - 1)) - 1 + (significand >> dropped & 1);
  return sign | (((kept_exponent + 14) << 10) + ((significand + bias_to_even) >> dropped));
}

inline unsigned half2_fma(unsigned a, unsigned b, unsigned c) {
  const auto one = [&](int shift) -> unsigned {
    return float_to_half(double(half_to_float(a >> shift)) * half_to_float(b >> shift) +
                         half_to_float(c >> shift));
  };
  return one(0) | one(16) << 16;
}

inline unsigned half2_add(unsigned a, unsigned b) { return half2_fma(a, 0x3c003c00 /* 1 */, b); }
inline unsigned half2_multiply(unsigned a, unsigned b) { return half2_fma(a, b, 0x80008000 /* -0 */); }

template <class T>
T add_unfused(T a, T b) {
  const volatile T first = a, second = b;
  return first + second;
}

template <class T>
T multiply_unfused(T a, T b) {
  const volatile T product = a * b;
  return product;
}

inline float fast_exp(float x) { return expf(x); }
inline float fast_exp2(float x) { return exp2f(x); }
inline float fast_log(float x) { return logf(x); }
inline float fast_log2(float x) { return log2f(x); }
inline float fast_sin(float x) { return sinf(x); }
inline float fast_cos(float x) { return cosf(x); }
inline float fast_divide(float a, float b) { return a / b; }

template <class T>
T rsqrt(T x) {
  return 1 / ::sqrt(double(x));
}

template <class T>
T exp10(T x) {
  return ::pow(10.0, double(x));
}

template <class T>
T sinpi(T x) {
  double turn = ::remainder(double(x), 2.0);
  if (::fabs(turn) > 0.5) turn = ::copysign(1.0, turn) - turn;
  return turn == 0 ? ::copysign(0.0, double(x)) : ::sin(M_PI * turn);
}

template <class T>
T cospi(T x) {
  return ::sin(M_PI * (0.5 - ::fabs(::remainder(double(x), 2.0))));
}

}  // namespace cw
