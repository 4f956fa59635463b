// Operations on integers of 32 and 64 bits.
#pragma once

#include <sycl/sycl.hpp>
#include <type_traits>

namespace cw {

template <class T>
T min(T a, T b) {
  return sycl::min(a, b);
}

template <class T>
T max(T a, T b) {
  return sycl::max(a, b);
}

// sycl::abs is undefined for the least value, which CUDA's returns as it is.
template <class T>
T abs(T x) {
  return sycl::max(x, T(0 - std::make_unsigned_t<T>(x)));
}

template <class T>
T multiply_high(T a, T b) {
  return sycl::mul_hi(a, b);
}

template <class T>
int popcount(T x) {
  return sycl::popcount(x);
}

template <class T>
int leading_zeros(T x) {
  return sycl::clz(x);
}

template <class T>
T reverse_bits(T x) {
  return sizeof(T) == 4 ? __builtin_bitreverse32(x) : __builtin_bitreverse64(x);
}

inline unsigned byte_permute(unsigned low, unsigned high, unsigned selectors) {
  const uint64_t bytes = sycl::upsample(high, low);
  const auto chosen = [&](int place) { return unsigned(uint8_t(bytes >> 8 * (selectors >> 4 * place & 7))); };
  return chosen(0) | chosen(1) << 8 | chosen(2) << 16 | chosen(3) << 24;
}

template <class T>
T shift_left_clamped(T x, unsigned count) {
  return count >= 8 * sizeof(T) ? T(0) : T(std::make_unsigned_t<T>(x) << count);
}

template <class T>
T shift_right_clamped(T x, unsigned count) {
  return count >= 8 * sizeof(T) ? T(x < 0 ? -1 : 0) : x >> count;
}

}  // namespace cw
