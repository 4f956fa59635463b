// The C library's functions that CUDA's device code may call, and that DPC++'s device library lacks.
#pragma once

#include <math.h>

#include <sycl/sycl.hpp>

#define CW_C_FUNCTIONS(Real, SUFFIX)                                           \
  inline Real nearbyint##SUFFIX(Real x) noexcept { return sycl::rint(x); }     \
  inline long lrint##SUFFIX(Real x) noexcept { return sycl::rint(x); }         \
  inline long lround##SUFFIX(Real x) noexcept { return sycl::round(x); }       \
  inline long long llrint##SUFFIX(Real x) noexcept { return sycl::rint(x); }   \
  inline long long llround##SUFFIX(Real x) noexcept { return sycl::round(x); } \
  inline Real nan##SUFFIX(const char*) noexcept { return NAN; }                \
  inline Real scalbln##SUFFIX(Real x, long n) noexcept {                       \
    return sycl::ldexp(x, int(sycl::clamp(n, -9999L, 9999L)));                 \
  }

extern "C" {
CW_C_FUNCTIONS(float, f)
CW_C_FUNCTIONS(double, )
}

#undef CW_C_FUNCTIONS
