// The bits of a value of up to eight bytes.
#pragma once

#include <type_traits>

#include "../primitives.h"

namespace crosswarp {
namespace numeric {

template <class T>
using Bits =
    std::conditional_t<sizeof(T) == 1, unsigned char,
                       std::conditional_t<sizeof(T) == 2, unsigned short,
                                          std::conditional_t<sizeof(T) == 4, unsigned, unsigned long long>>>;

// Tells a constructor that its argument is not a value.
enum AsBits { as_bits };

template <class T>
CW_HOST_DEVICE Bits<T> bits_of(T x) {
  return cw::bit_cast<Bits<T>>(x);
}

template <class T>
CW_HOST_DEVICE T from_bits(Bits<T> bits) {
  return cw::bit_cast<T>(bits);
}

// The n-th set bit from `base`, upward or downward by the sign of n; or all ones.
CW_HOST_DEVICE unsigned nth_set_bit(unsigned set, unsigned base, int n) {
  if (n == 0) return base < 32 && (set >> base & 1) != 0 ? base : ~0U;
  const int step = n > 0 ? 1 : -1;
  for (unsigned position = base; position < 32; position += step) {
    if ((set >> position & 1) != 0) n -= step;
    if (n == 0) return position;
  }
  return ~0U;
}

// Adds to `sum` the products of the elements of `a` with as many bytes of `b`, from its byte `first` on.
template <class Element, class Byte, int first = 0>
CW_HOST_DEVICE unsigned dot(unsigned a, unsigned b, unsigned sum) {
  for (unsigned i = 0; i < 4 / sizeof(Element); ++i) {
    sum += static_cast<Element>(a >> 8 * sizeof(Element) * i) * static_cast<Byte>(b >> 8 * (first + i));
  }
  return sum;
}

}  // namespace numeric
}  // namespace crosswarp
