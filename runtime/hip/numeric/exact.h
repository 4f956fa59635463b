// Arithmetic in each rounding mode, never fused with its neighbours. AMD GPUs round to nearest.
#pragma once

#include "rounding.h"

#define CW_AS_WRITTEN _Pragma("clang fp contract(off) reassociate(off)")

namespace crosswarp {
namespace numeric {

// The exact a + b minus their rounded sum.
template <class Real>
__device__ __forceinline__ Real sum_error(Real a, Real b) {
  CW_AS_WRITTEN
  const Real sum = a + b;
  return fabs(a) >= fabs(b) ? b - (sum - a) : a - (sum - b);
}

// The sign of the exact a * b - c. A difference too small to represent still shows in the sign of a zero.
template <class Real>
__device__ __forceinline__ int compare_product(Real a, Real b, Real c) {
  const Real above = fma(a, b, -c), below = fma(-a, b, c);
  return above != above ? 0 : signbit(below) - signbit(above);
}

// The sign of the exact a * b + c minus `nearest`, after Boldo and Muller, "Exact and Approximated Error of
// the FMA". The product is first scaled to about 1, so that none of its bits underflow.
template <class Real>
__device__ inline int fma_error(Real a, Real b, Real c, Real nearest) {
  CW_AS_WRITTEN
  if (!isfinite(a) || !isfinite(b) || !isfinite(c) || a == 0 || b == 0) return 0;
  if (isinf(nearest)) return compare<Real>(0, nearest);
  if (nearest == c) return signbit(a) == signbit(b) ? 1 : -1;

  int a_exponent, b_exponent;
  a = frexp(a, &a_exponent);
  b = frexp(b, &b_exponent);
  nearest = ldexp(nearest, -a_exponent - b_exponent);
  const Real negligible = ldexp(Real(1), -3 * std::numeric_limits<Real>::digits);
  if (c != 0) c = copysign(fmax(ldexp(fabs(c), -a_exponent - b_exponent), negligible), c);

  const Real high = a * b, low = fma(a, b, -high), rest = c + low;
  return compare<Real>((high + rest) - nearest + sum_error(high, rest) + sum_error(c, low), 0);
}

// Rounding down is rounding the negation up, which also makes an exact cancellation -0, as IEEE 754 asks.
template <Rounding Mode, class Real>
__device__ __forceinline__ Real add(Real a, Real b) {
  CW_AS_WRITTEN
  if (Mode == Rounding::rd) return -add<Rounding::ru>(-a, -b);
  return redirect<Mode>(a + b, compare<Real>(sum_error(a, b), 0));
}

template <Rounding Mode, class Real>
__device__ __forceinline__ Real multiply_add(Real a, Real b, Real c) {
  if (Mode == Rounding::rd) return -multiply_add<Rounding::ru>(-a, b, -c);
  const Real nearest = fma(a, b, c);
  return Mode == Rounding::rn ? nearest : redirect<Mode>(nearest, fma_error(a, b, c, nearest));
}

template <Rounding Mode, class Real>
__device__ __forceinline__ Real multiply(Real a, Real b) {
  CW_AS_WRITTEN
  const Real nearest = a * b;
  return redirect<Mode>(nearest, compare_product(a, b, nearest));
}

template <Rounding Mode, class Real>
__device__ __forceinline__ Real divide(Real a, Real b) {
  CW_AS_WRITTEN
  const Real nearest = a / b;
  return redirect<Mode>(nearest, compare_product(nearest, b, a) * (signbit(b) ? 1 : -1));
}

template <Rounding Mode, class Real>
__device__ __forceinline__ Real square_root(Real x) {
  const Real nearest = sqrt(x);
  return redirect<Mode>(nearest, x == 0 ? 0 : -compare_product(nearest, nearest, x));
}

}  // namespace numeric
}  // namespace crosswarp
