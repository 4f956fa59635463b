// CUDA's SIMD intrinsics, which work on the two halves or the four bytes of a word.
#pragma once

#include <stdint.h>

#include "numeric/packed.h"

namespace crosswarp {
namespace numeric {

template <class Element>
CW_DEVICE int clamp_to(int x) {
  constexpr int values = 1 << 8 * sizeof(Element), lowest = std::is_signed<Element>::value ? -values / 2 : 0;
  return (cw::min)((cw::max)(x, lowest), lowest + values - 1);
}

}  // namespace numeric
}  // namespace crosswarp

// Defines a function whose VALUE is in terms of the ints a and b, and their type in the word, Element.
#define CW_SIMD(NAME, ELEMENT, VALUE)                            \
  CW_DEVICE_API unsigned NAME(unsigned first, unsigned second) { \
    using Element = ELEMENT;                                     \
    CW_RETURN_ELEMENTWISE(Element, VALUE);                       \
  }
#define CW_UNSIGNED(NAME, VALUE) CW_SIMD(NAME##2, uint16_t, VALUE) CW_SIMD(NAME##4, uint8_t, VALUE)
#define CW_EITHER_SIGN(NAME, SUFFIX, VALUE)   \
  CW_SIMD(NAME##s##SUFFIX##2, int16_t, VALUE) \
  CW_SIMD(NAME##s##SUFFIX##4, int8_t, VALUE)  \
  CW_UNSIGNED(NAME##u##SUFFIX, VALUE)
#define CW_COMPARISON(NAME, HOLDS) CW_UNSIGNED(__vset##NAME, HOLDS) CW_UNSIGNED(__vcmp##NAME, -(HOLDS))
#define CW_ORDERING(NAME, HOLDS) \
  CW_EITHER_SIGN(__vset##NAME, , HOLDS) CW_EITHER_SIGN(__vcmp##NAME, , -(HOLDS))

CW_UNSIGNED(__vadd, a + b)
CW_UNSIGNED(__vsub, a - b)
CW_UNSIGNED(__vhaddu, (a + b) >> 1)
CW_EITHER_SIGN(__vadd, s, crosswarp::numeric::clamp_to<Element>(a + b))
CW_EITHER_SIGN(__vsub, s, crosswarp::numeric::clamp_to<Element>(a - b))
CW_EITHER_SIGN(__vmax, , (cw::max)(a, b))
CW_EITHER_SIGN(__vmin, , (cw::min)(a, b))
CW_EITHER_SIGN(__vabsdiff, , (cw::abs)(a - b))
// Halves round away from zero.
CW_EITHER_SIGN(__vavg, , (a + b + (a + b >= 0)) >> 1)
CW_COMPARISON(eq, a == b)
CW_COMPARISON(ne, a != b)
CW_ORDERING(lt, a < b)
CW_ORDERING(le, a <= b)
CW_ORDERING(gt, a > b)
CW_ORDERING(ge, a >= b)

#define CW_DERIVED(COUNT, ELEMENT)                                                                     \
  CW_DEVICE_API unsigned __vneg##COUNT(unsigned x) { return __vsub##COUNT(0, x); }                     \
  CW_DEVICE_API unsigned __vnegss##COUNT(unsigned x) { return __vsubss##COUNT(0, x); }                 \
  CW_DEVICE_API unsigned __vabs##COUNT(unsigned x) { return __vabsdiffs##COUNT(x, 0); }                \
  CW_DEVICE_API unsigned __vabsss##COUNT(unsigned x) { return __vmaxs##COUNT(x, __vnegss##COUNT(x)); } \
  CW_SUM_OF_DIFFERENCES(s##COUNT, ELEMENT)                                                             \
  CW_SUM_OF_DIFFERENCES(u##COUNT, ELEMENT)
#define CW_SUM_OF_DIFFERENCES(SUFFIX, ELEMENT)                                                 \
  CW_DEVICE_API unsigned __vsad##SUFFIX(unsigned a, unsigned b) {                              \
    return crosswarp::numeric::dot<ELEMENT, uint8_t>(__vabsdiff##SUFFIX(a, b), 0x01010101, 0); \
  }
CW_DERIVED(2, uint16_t)
CW_DERIVED(4, uint8_t)

#undef CW_SIMD
#undef CW_UNSIGNED
#undef CW_EITHER_SIGN
#undef CW_COMPARISON
#undef CW_ORDERING
#undef CW_DERIVED
#undef CW_SUM_OF_DIFFERENCES
