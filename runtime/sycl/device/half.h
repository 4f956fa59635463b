// Half precision, as bits. As on NVIDIA's GPUs, every NaN that comes out has all its bits but the sign set.
#pragma once

#include <sycl/sycl.hpp>

namespace cw {

inline unsigned short half_bits(sycl::half x) {
  const auto bits = sycl::bit_cast<unsigned short>(x);
  return (bits & 0x7fff) > 0x7c00 ? 0x7fff : bits;
}

inline float half_to_float(unsigned short bits) {
  return (bits & 0x7fff) > 0x7c00 ? sycl::bit_cast<float>(0x7fffffff)
                                  : float(sycl::bit_cast<sycl::half>(bits));
}

inline unsigned short float_to_half(float x) { return half_bits(sycl::half(x)); }

template <class Operation, class... Pairs>
unsigned on_both_halves(Operation operation, Pairs... pairs) {
  const auto one = [&](int shift) {
    return unsigned(half_bits(operation(sycl::bit_cast<sycl::half>(uint16_t(pairs >> shift))...))) << shift;
  };
  return one(0) | one(16);
}

inline unsigned half2_add(unsigned a, unsigned b) { return on_both_halves(std::plus<>(), a, b); }
inline unsigned half2_multiply(unsigned a, unsigned b) { return on_both_halves(std::multiplies<>(), a, b); }

inline unsigned half2_fma(unsigned a, unsigned b, unsigned c) {
  return on_both_halves([](auto... values) { return sycl::fma(values...); }, a, b, c);
}

}  // namespace cw
