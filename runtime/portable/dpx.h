// CUDA's DPX functions, the fused maxima and minima of dynamic programming.
#pragma once

#include "numeric/packed.h"

// In these macros BEST is max or min, and a WORD holds one or two of ELEMENT.
#define CW_DPX_TERNARY(BEST, SUFFIX, WORD, ELEMENT)                                                         \
  CW_HOST_DEVICE_API WORD __vi##BEST##3_##SUFFIX(WORD a, WORD b, WORD c) {                                  \
    return crosswarp::numeric::packed_##BEST<ELEMENT>(crosswarp::numeric::packed_##BEST<ELEMENT>(a, b), c); \
  }                                                                                                         \
  CW_HOST_DEVICE_API WORD __viadd##BEST##_##SUFFIX(WORD a, WORD b, WORD c) {                                \
    return crosswarp::numeric::packed_##BEST<ELEMENT>(                                                      \
        crosswarp::numeric::packed_sum<std::make_unsigned_t<ELEMENT>>(a, b), c);                            \
  }
#define CW_DPX_RELU(BEST, SUFFIX, WORD, ELEMENT)                                                         \
  CW_HOST_DEVICE_API WORD __vi##BEST##_##SUFFIX##_relu(WORD a, WORD b) {                                 \
    return crosswarp::numeric::packed_max<ELEMENT>(crosswarp::numeric::packed_##BEST<ELEMENT>(a, b), 0); \
  }                                                                                                      \
  CW_HOST_DEVICE_API WORD __vi##BEST##3_##SUFFIX##_relu(WORD a, WORD b, WORD c) {                        \
    return crosswarp::numeric::packed_max<ELEMENT>(__vi##BEST##3_##SUFFIX(a, b, c), 0);                  \
  }                                                                                                      \
  CW_HOST_DEVICE_API WORD __viadd##BEST##_##SUFFIX##_relu(WORD a, WORD b, WORD c) {                      \
    return crosswarp::numeric::packed_max<ELEMENT>(__viadd##BEST##_##SUFFIX(a, b, c), 0);                \
  }
#define CW_DPX_WHICH_32(BEST, SUFFIX, WORD)                                    \
  CW_HOST_DEVICE_API WORD __vib##BEST##_##SUFFIX(WORD a, WORD b, bool* is_a) { \
    const WORD best = crosswarp::numeric::packed_##BEST<WORD>(a, b);           \
    *is_a = best == a;                                                         \
    return best;                                                               \
  }
#define CW_DPX_WHICH_16(BEST, SUFFIX, ELEMENT)                                                \
  CW_HOST_DEVICE_API unsigned __vib##BEST##_##SUFFIX(unsigned a, unsigned b, bool* high_is_a, \
                                                     bool* low_is_a) {                        \
    const unsigned best = crosswarp::numeric::packed_##BEST<ELEMENT>(a, b);                   \
    *high_is_a = (best ^ a) >> 16 == 0;                                                       \
    *low_is_a = (best ^ a) << 16 == 0;                                                        \
    return best;                                                                              \
  }
#define CW_DPX_FAMILY(BEST)                             \
  CW_DPX_TERNARY(BEST, s32, int, int)                   \
  CW_DPX_TERNARY(BEST, u32, unsigned, unsigned)         \
  CW_DPX_TERNARY(BEST, s16x2, unsigned, short)          \
  CW_DPX_TERNARY(BEST, u16x2, unsigned, unsigned short) \
  CW_DPX_RELU(BEST, s32, int, int)                      \
  CW_DPX_RELU(BEST, s16x2, unsigned, short)             \
  CW_DPX_WHICH_32(BEST, s32, int)                       \
  CW_DPX_WHICH_32(BEST, u32, unsigned)                  \
  CW_DPX_WHICH_16(BEST, s16x2, short)                   \
  CW_DPX_WHICH_16(BEST, u16x2, unsigned short)

CW_DPX_FAMILY(max)
CW_DPX_FAMILY(min)

#undef CW_DPX_TERNARY
#undef CW_DPX_RELU
#undef CW_DPX_WHICH_32
#undef CW_DPX_WHICH_16
#undef CW_DPX_FAMILY
