// The C library's functions that CUDA's device code may call, and that DPC++'s device library lacks.
#pragma once

#include <math.h>

#include <sycl/sycl.hpp>

#define CW_C_FUNCTIONS(Real, SUFFIX) \
  inline Real exp10##SUFFIX(Real x) noexcept { return sycl::exp10(x); } \
  inline Real nearbyint##SUFFIX(Real x) noexcept { return sycl::rint(x); } \
  inline long lrint##SUFFIX(Real x) noexcept { return sycl::rint(x); } \
  inline long lround##SUFFIX(Real x) noexcept { return sycl::round(x); } \
  inline long long llrint##SUFFIX(Real x) noexcept { return sycl::rint(x); } \
  inline long long llround##SUFFIX(Real x) noexcept { return sycl::round(x); } \
  inline Real nan##SUFFIX(const char*) noexcept { return NAN; } \
  inline Real scalbln##SUFFIX(Real x, long n) noexcept { return sycl::ldexp(x, int(sycl::clamp(n, -9999L, 9999L))); } \
  inline void sincos##SUFFIX(Real x, Real* sine, Real* cosine) noexcept { \
    *sine = sycl::sin(x); \
    *cosine = sycl::cos(x); \
  }

extern "C" {
CW_C_FUNCTIONS(float, f)
CW_C_FUNCTIONS(double, )
}

#undef CW_C_FUNCTIONS
