// The C library's functions that CUDA's device code may call, and that DPC++'s device library lacks. Intel's
// runtime for CPUs also lacks ldexp and ilogb, for sub-groups of 32.
#pragma once

#include <limits.h>
#include <math.h>

#include <cmath>
#include <sycl/sycl.hpp>

#include "../saturation.h"

namespace cw {

template <class Real>
Real power_of_two(int exponent) {
  using Limits = std::numeric_limits<Real>;
  using Bits = std::conditional_t<sizeof(Real) == 4, uint32_t, uint64_t>;
  return sycl::bit_cast<Real>(Bits(exponent + Limits::max_exponent - 1) << (Limits::digits - 1));
}

// In steps that each fit the type. Those down stop short of the denormals, so only the last one rounds.
template <class Real>
Real scale(Real x, long exponent) {
  using Limits = std::numeric_limits<Real>;
  constexpr long most = Limits::max_exponent - 1, least = Limits::min_exponent - 1;
  for (int round = 0; round < 2; ++round) {
    const long step = exponent > most ? most : exponent < least ? least + Limits::digits : 0;
    x *= power_of_two<Real>(step);
    exponent -= step;
  }
  return x * power_of_two<Real>(sycl::clamp(exponent, least, most));
}

template <class Real>
int exponent_of(Real x) {
  return x != x ? INT_MIN : saturate<int>(sycl::logb(x));
}

}  // namespace cw

// DPC++ rejects these two by name, even where they are defined.
template <class Real>
long cw_lround(Real x) {
  return cw::saturate<long>(sycl::round(x + 0.0F));
}
inline long cw_lroundf(float x) { return cw_lround(x); }

namespace std {
using ::cw_lround;
using ::cw_lroundf;
}  // namespace std

#define lround cw_lround
#define lroundf cw_lroundf

#define CW_C_FUNCTIONS(Real, SUFFIX)                                                       \
  inline Real nearbyint##SUFFIX(Real x) noexcept { return sycl::rint(x); }                 \
  inline long lrint##SUFFIX(Real x) noexcept { return cw::saturate<long>(sycl::rint(x)); } \
  inline long long llrint##SUFFIX(Real x) noexcept { return lrint##SUFFIX(x); }            \
  inline long long llround##SUFFIX(Real x) noexcept { return cw_lround(x); }               \
  inline Real nan##SUFFIX(const char*) noexcept { return NAN; }                            \
  inline int ilogb##SUFFIX(Real x) noexcept { return cw::exponent_of(x); }                 \
  inline Real ldexp##SUFFIX(Real x, int n) noexcept { return cw::scale(x, n); }            \
  inline Real scalbn##SUFFIX(Real x, int n) noexcept { return cw::scale(x, n); }           \
  inline Real scalbln##SUFFIX(Real x, long n) noexcept { return cw::scale(x, n); }

extern "C" {
CW_C_FUNCTIONS(float, f)
CW_C_FUNCTIONS(double, )
}

#undef CW_C_FUNCTIONS
