// Works on a 32-bit word as several small integers.
#pragma once

#include "bits.h"

#ifdef __HIP__
// AMD GPUs have instructions for these.
#include "../../numeric/packed.h"
#else

// The word whose elements are VALUE, of the elements `a` and `b` of the words `first` and `second`.
#define CW_RETURN_ELEMENTWISE(Element, VALUE)                               \
  unsigned result = 0;                                                      \
  for (unsigned shift = 0; shift < 32; shift += 8 * sizeof(Element)) {      \
    const auto a = +Element(first >> shift), b = +Element(second >> shift); \
    result |= unsigned(std::make_unsigned_t<Element>(VALUE)) << shift;      \
  }                                                                         \
  return result

namespace crosswarp {
namespace numeric {

template <class Element>
CW_HOST_DEVICE unsigned packed_max(unsigned first, unsigned second) {
  CW_RETURN_ELEMENTWISE(Element, (cw::max)(a, b));
}

template <class Element>
CW_HOST_DEVICE unsigned packed_min(unsigned first, unsigned second) {
  CW_RETURN_ELEMENTWISE(Element, (cw::min)(a, b));
}

template <class Element>
CW_HOST_DEVICE unsigned packed_sum(unsigned first, unsigned second) {
  CW_RETURN_ELEMENTWISE(Element, a + b);
}

}  // namespace numeric
}  // namespace crosswarp

#endif
