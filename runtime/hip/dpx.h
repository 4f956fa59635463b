// CUDA's DPX functions, the fused maxima and minima of dynamic programming. HIP has none.
#pragma once

#ifdef __HIPCC__
#include "config.h"
#include "numeric/packed.h"

#define CW_DPX __host__ __device__ __forceinline__

// In these macros BEST is max or min, and a WORD holds one or two of ELEMENT.
#define CW_DPX_TERNARY(BEST, SUFFIX, WORD, ELEMENT)                                                          \
  CW_DPX WORD __vi##BEST##3_##SUFFIX(WORD a, WORD b, WORD c) CW_PREFER {                                     \
    return crosswarp::packed_##BEST<ELEMENT>(crosswarp::packed_##BEST<ELEMENT>(a, b), c);                    \
  }                                                                                                          \
  CW_DPX WORD __viadd##BEST##_##SUFFIX(WORD a, WORD b, WORD c) CW_PREFER {                                   \
    return crosswarp::packed_##BEST<ELEMENT>(crosswarp::packed_sum<std::make_unsigned_t<ELEMENT>>(a, b), c); \
  }
#define CW_DPX_RELU(BEST, SUFFIX, WORD, ELEMENT)                                       \
  CW_DPX WORD __vi##BEST##_##SUFFIX##_relu(WORD a, WORD b) CW_PREFER {                 \
    return crosswarp::packed_max<ELEMENT>(crosswarp::packed_##BEST<ELEMENT>(a, b), 0); \
  }                                                                                    \
  CW_DPX WORD __vi##BEST##3_##SUFFIX##_relu(WORD a, WORD b, WORD c) CW_PREFER {        \
    return crosswarp::packed_max<ELEMENT>(__vi##BEST##3_##SUFFIX(a, b, c), 0);         \
  }                                                                                    \
  CW_DPX WORD __viadd##BEST##_##SUFFIX##_relu(WORD a, WORD b, WORD c) CW_PREFER {      \
    return crosswarp::packed_max<ELEMENT>(__viadd##BEST##_##SUFFIX(a, b, c), 0);       \
  }
#define CW_DPX_WHICH_32(BEST, SUFFIX, WORD)                                  \
  CW_DPX WORD __vib##BEST##_##SUFFIX(WORD a, WORD b, bool* is_a) CW_PREFER { \
    const WORD best = crosswarp::packed_##BEST<WORD>(a, b);                  \
    *is_a = best == a;                                                       \
    return best;                                                             \
  }
#define CW_DPX_WHICH_16(BEST, SUFFIX, ELEMENT)                                                    \
  CW_DPX unsigned __vib##BEST##_##SUFFIX(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a) \
      CW_PREFER {                                                                                 \
    const unsigned best = crosswarp::packed_##BEST<ELEMENT>(a, b);                                \
    *high_is_a = (best ^ a) >> 16 == 0;                                                           \
    *low_is_a = (best ^ a) << 16 == 0;                                                            \
    return best;                                                                                  \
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

namespace crosswarp {

template <class Element, class Word = numeric::Packed<Element>>
CW_DPX unsigned packed_max(unsigned a, unsigned b) {
  return numeric::pack(__builtin_elementwise_max(Word::unpack(a), Word::unpack(b)));
}

template <class Element, class Word = numeric::Packed<Element>>
CW_DPX unsigned packed_min(unsigned a, unsigned b) {
  return numeric::pack(__builtin_elementwise_min(Word::unpack(a), Word::unpack(b)));
}

template <class Element, class Word = numeric::Packed<Element>>
CW_DPX unsigned packed_sum(unsigned a, unsigned b) {
  return numeric::pack(Word::unpack(a) + Word::unpack(b));
}

}  // namespace crosswarp

CW_DPX_FAMILY(max)
CW_DPX_FAMILY(min)

#undef CW_DPX
#undef CW_DPX_TERNARY
#undef CW_DPX_RELU
#undef CW_DPX_WHICH_32
#undef CW_DPX_WHICH_16
#undef CW_DPX_FAMILY
#endif
