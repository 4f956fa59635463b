// The floating-point functions that the C library lacks.
#pragma once

#include <sycl/sycl.hpp>

namespace cw {

template <class T>
T add_unfused(T a, T b) {
#pragma clang fp contract(off)
  return a + b;
}

template <class T>
T multiply_unfused(T a, T b) {
#pragma clang fp contract(off)
  return a * b;
}

// sycl::native promises no accuracy, and CUDA's fast functions do.
inline float fast_exp(float x) { return sycl::exp(x); }
inline float fast_exp2(float x) { return sycl::exp2(x); }
inline float fast_log(float x) { return sycl::log(x); }
inline float fast_log2(float x) { return sycl::log2(x); }
inline float fast_sin(float x) { return sycl::sin(x); }
inline float fast_cos(float x) { return sycl::cos(x); }
inline float fast_divide(float a, float b) { return a / b; }

template <class T>
T rsqrt(T x) {
  return sycl::rsqrt(x);
}

template <class T>
T exp10(T x) {
  return sycl::exp10(x);
}

template <class T>
T sinpi(T x) {
  return sycl::sinpi(x);
}

template <class T>
T cospi(T x) {
  return sycl::cospi(x);
}

}  // namespace cw
