// __dp4a and __dp2a.
#pragma once

#include <stdint.h>

#include "numeric/bits.h"
#include "vector_types.h"

#define CW_DOT_PRODUCT(NAME, WORD, VECTOR_A, VECTOR_B, ...)         \
  CW_DEVICE_API WORD NAME(WORD a, WORD b, WORD sum) {               \
    return crosswarp::numeric::dot<__VA_ARGS__>(a, b, sum);         \
  }                                                                 \
  CW_DEVICE_API WORD NAME(VECTOR_A a, VECTOR_B b, WORD sum) {       \
    return NAME(cw::bit_cast<WORD>(a), cw::bit_cast<WORD>(b), sum); \
  }

CW_DOT_PRODUCT(__dp4a, int, char4, char4, int8_t, int8_t)
CW_DOT_PRODUCT(__dp4a, unsigned, uchar4, uchar4, uint8_t, uint8_t)
CW_DOT_PRODUCT(__dp2a_lo, int, short2, char4, int16_t, int8_t)
CW_DOT_PRODUCT(__dp2a_lo, unsigned, ushort2, uchar4, uint16_t, uint8_t)
CW_DOT_PRODUCT(__dp2a_hi, int, short2, char4, int16_t, int8_t, 2)
CW_DOT_PRODUCT(__dp2a_hi, unsigned, ushort2, uchar4, uint16_t, uint8_t, 2)

#undef CW_DOT_PRODUCT
