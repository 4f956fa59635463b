// The .approx instructions. Results are within PTX's error bounds, and not NVIDIA's to the bit.
#pragma once

#include "floating.h"

namespace crosswarp {
namespace ptx {

namespace approximate {

#define CW_PTX_APPROXIMATE(name, function)                                                     \
  template <class T>                                                                           \
  CW_HOST_DEVICE T name(T a, Mode mode = default_mode) {                                       \
    return floating::finish(floating::nearest<T>(function(floating::operand(a, mode))), mode); \
  }
CW_PTX_APPROXIMATE(power_of_two, cw::fast_exp2)
CW_PTX_APPROXIMATE(logarithm, cw::fast_log2)
CW_PTX_APPROXIMATE(sine, cw::fast_sin)
CW_PTX_APPROXIMATE(cosine, cw::fast_cos)
CW_PTX_APPROXIMATE(hyperbolic_tangent, ::tanhf)
CW_PTX_APPROXIMATE(inverse_root, cw::rsqrt)
#undef CW_PTX_APPROXIMATE

// NVIDIA multiplies by the reciprocal, which is flushed to zero for divisors above 2^126.
CW_HOST_DEVICE float quotient(float a, float b, Mode mode = default_mode) {
  if (fabsf(b) > from_bits<float>(0x7e800000)) return floating::product(a, copysignf(0, b), mode);
  return floating::quotient(a, b, mode);
}

}  // namespace approximate

CW_PTX_FLOATS_AND_PAIRS(ex2_approx_, approximate::power_of_two)
CW_PTX_FLOATS_AND_PAIRS(tanh_approx_, approximate::hyperbolic_tangent)
CW_PTX_WORD_FLOATS(Register, rsqrt_approx_, approximate::inverse_root)
CW_PTX(Register, lg2_approx_f32, approximate::logarithm<float>)
CW_PTX(Register, sin_approx_f32, approximate::sine<float>)
CW_PTX(Register, cos_approx_f32, approximate::cosine<float>)
CW_PTX(Register, div_approx_f32, approximate::quotient)

}  // namespace ptx
}  // namespace crosswarp
