// __dp4a and __dp2a. They are written in the form from which the compiler selects a GPU's dot instructions.
#pragma once

#ifdef __HIPCC__
#include "config.h"
#include "numeric/packed.h"

namespace crosswarp {

// Multiplies the elements of `a` by as many bytes of `b`, from `first_byte` on, and adds them to `sum`.
template <class Element, class Byte>
__device__ __forceinline__ unsigned dot_product(unsigned a, unsigned b, int first_byte, unsigned sum) {
  const auto elements = numeric::Packed<Element>::unpack(a);
  const auto bytes = numeric::Packed<Byte>::unpack(b);
  for (int i = 0; i < int(4 / sizeof(Element)); ++i) sum += elements[i] * bytes[first_byte + i];
  return sum;
}

}  // namespace crosswarp

#define CW_DOT_PRODUCT(NAME, WORD, ELEMENT, BYTE, FIRST_BYTE, VECTOR_A, VECTOR_B)    \
  __device__ __forceinline__ WORD NAME(WORD a, WORD b, WORD sum) CW_PREFER {         \
    return crosswarp::dot_product<ELEMENT, BYTE>(a, b, FIRST_BYTE, sum);             \
  }                                                                                  \
  __device__ __forceinline__ WORD NAME(VECTOR_A a, VECTOR_B b, WORD sum) CW_PREFER { \
    return NAME(__builtin_bit_cast(WORD, a), __builtin_bit_cast(WORD, b), sum);      \
  }

CW_DOT_PRODUCT(__dp4a, int, signed char, signed char, 0, char4, char4)
CW_DOT_PRODUCT(__dp4a, unsigned, unsigned char, unsigned char, 0, uchar4, uchar4)
CW_DOT_PRODUCT(__dp2a_lo, int, short, signed char, 0, short2, char4)
CW_DOT_PRODUCT(__dp2a_lo, unsigned, unsigned short, unsigned char, 0, ushort2, uchar4)
CW_DOT_PRODUCT(__dp2a_hi, int, short, signed char, 2, short2, char4)
CW_DOT_PRODUCT(__dp2a_hi, unsigned, unsigned short, unsigned char, 2, ushort2, uchar4)

#undef CW_DOT_PRODUCT
#endif
