// Arithmetic in each rounding mode, never fused with its neighbours. The hardware rounds to nearest.
#pragma once

#include "rounding.h"

namespace crosswarp {
namespace numeric {

// The exact a + b minus their rounded sum.
template <class Real>
CW_DEVICE Real sum_error(Real a, Real b) {
  const bool a_leads = fabs(a) >= fabs(b);
  const Real kept_of_smaller = cw::add_unfused(cw::add_unfused(a, b), a_leads ? -a : -b);
  return cw::add_unfused(a_leads ? b : a, -kept_of_smaller);
}

// The sign of the exact a * b - c. A difference too small to represent still shows in the sign of a zero.
template <class Real>
CW_DEVICE int compare_product(Real a, Real b, Real c) {
  const Real above = fma(a, b, -c), below = fma(-a, b, c);
  return above != above ? 0 : int(signbit(below)) - int(signbit(above));
}

// The sign of the exact a * b + c minus `nearest`, after Boldo and Muller, "Exact and Approximated Error of
// the FMA". The product is first scaled to about 1, so that none of its bits underflow.
template <class Real>
CW_DEVICE int fma_error(Real a, Real b, Real c, Real nearest) {
  if (!isfinite(a) || !isfinite(b) || !isfinite(c) || a == 0 || b == 0) return 0;
  if (isinf(nearest)) return compare<Real>(0, nearest);
  if (nearest == c) return signbit(a) == signbit(b) ? 1 : -1;

  int a_exponent, b_exponent;
  a = frexp(a, &a_exponent);
  b = frexp(b, &b_exponent);
  nearest = ldexp(nearest, -a_exponent - b_exponent);
  const Real negligible = ldexp(Real(1), -3 * std::numeric_limits<Real>::digits);
  if (c != 0) c = copysign(fmax(ldexp(fabs(c), -a_exponent - b_exponent), negligible), c);

  const Real high = cw::multiply_unfused(a, b), low = fma(a, b, -high), rest = cw::add_unfused(c, low);
  const Real coarse = cw::add_unfused(cw::add_unfused(high, rest), -nearest);
  return compare<Real>(cw::add_unfused(cw::add_unfused(coarse, sum_error(high, rest)), sum_error(c, low)), 0);
}

// Rounding down is rounding the negation up, which also makes an exact cancellation -0, as IEEE 754 asks.
template <Rounding Mode>
constexpr Rounding upward_for_down = Mode == Rounding::rd ? Rounding::ru : Mode;

template <Rounding Mode, class Real>
CW_DEVICE Real negated_for_down(Real x) {
  return Mode == Rounding::rd ? -x : x;
}

template <Rounding Mode, class Real>
CW_DEVICE Real add(Real a, Real b) {
  a = negated_for_down<Mode>(a);
  b = negated_for_down<Mode>(b);
  const int error = compare<Real>(sum_error(a, b), 0);
  return negated_for_down<Mode>(redirect<upward_for_down<Mode>>(cw::add_unfused(a, b), error));
}

template <Rounding Mode, class Real>
CW_DEVICE Real multiply_add(Real a, Real b, Real c) {
  a = negated_for_down<Mode>(a);
  c = negated_for_down<Mode>(c);
  const Real nearest = fma(a, b, c);
  return negated_for_down<Mode>(redirect<upward_for_down<Mode>>(nearest, fma_error(a, b, c, nearest)));
}

template <Rounding Mode, class Real>
CW_DEVICE Real multiply(Real a, Real b) {
  const Real nearest = cw::multiply_unfused(a, b);
  return redirect<Mode>(nearest, compare_product(a, b, nearest));
}

template <Rounding Mode, class Real>
CW_DEVICE Real divide(Real a, Real b) {
  const Real nearest = a / b;
  return redirect<Mode>(nearest, compare_product(nearest, b, a) * (signbit(b) ? 1 : -1));
}

template <Rounding Mode, class Real>
CW_DEVICE Real square_root(Real x) {
  const Real nearest = sqrt(x);
  return redirect<Mode>(nearest, x == 0 ? 0 : -compare_product(nearest, nearest, x));
}

}  // namespace numeric
}  // namespace crosswarp
