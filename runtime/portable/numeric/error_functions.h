// The inverse and scaled error functions and the normal distribution.
#pragma once

#include "../primitives.h"

namespace crosswarp {
namespace numeric {

CW_HOST_DEVICE double erfcx(double x) {
  if (x < -27) return HUGE_VAL;
  if (x < 25) {
    const double square = x * x;
    return exp(square) * erfc(x) * (1 + fma(x, x, -square));
  }
  // erfc underflows near here, and the asymptotic series has converged after eight terms.
  double sum = 1;
  for (int term = 8; term > 0; --term) sum = 1 - sum * (term - 0.5) / x / x;
  return sum * (M_2_SQRTPI / 2) / x;
}

// Both inverses use Newton's method, on concave functions, from guesses that need fewer steps than this.
constexpr int newton_steps = 8;

// For |y| <= 0.5.
CW_HOST_DEVICE double central_erfinv(double y) {
  double x = y / M_2_SQRTPI;
  for (int step = 0; step < newton_steps && x != 0; ++step) x -= (erf(x) - y) * exp(x * x) / M_2_SQRTPI;
  return x;
}

// For y <= 0.5. Solves log(erfc(x)) = log(y), which stays in range for the smallest y.
CW_HOST_DEVICE double tail_erfcinv(double y) {
  const double target = log(y);
  double x = sqrt(-target);
  for (int step = 0; step < newton_steps && y > 0; ++step) {
    const double scaled = erfcx(x);
    x += (log(scaled) - fma(x, x, target)) * scaled / M_2_SQRTPI;
  }
  return x;
}

CW_HOST_DEVICE double erfinv(double y) {
  return fabs(y) <= 0.5 ? central_erfinv(y) : copysign(tail_erfcinv(1 - fabs(y)), y);
}

CW_HOST_DEVICE double erfcinv(double y) { return y < 0.5 ? tail_erfcinv(y) : erfinv(1 - y); }

CW_HOST_DEVICE float erfcx(float x) { return erfcx(double(x)); }

// erfinv(y) / y for w = -log(1 - y * y) up to 16, after Giles, "Approximating the erfinv function".
CW_HOST_DEVICE float erfinv_ratio(float w) {
  if (w < 5) {
    w -= 2.5F;
    const float high =
        (((2.81022636e-08F * w + 3.43273939e-07F) * w - 3.5233877e-06F) * w - 4.39150654e-06F) * w +
        0.00021858087F;
    return (((high * w - 0.00125372503F) * w - 0.00417768164F) * w + 0.246640727F) * w + 1.50140941F;
  }
  w = sqrtf(w) - 3;
  const float high =
      (((-0.000200214257F * w + 0.000100950558F) * w + 0.00134934322F) * w - 0.00367342844F) * w +
      0.00573950773F;
  return (((high * w - 0.0076224613F) * w + 0.00943887047F) * w + 1.00167406F) * w + 2.83297682F;
}

CW_HOST_DEVICE float erfinv(float y) {
  return fabsf(y) == 1 ? y * HUGE_VALF : erfinv_ratio(-logf((1 - y) * (1 + y))) * y;
}

CW_HOST_DEVICE float erfcinv(float y) {
  const float w = -logf(y * (2 - y));
  return w < 15 ? erfinv_ratio(w) * (1 - y) : float(erfcinv(double(y)));
}

// In the lower tail, the error of rounding erfc's argument would cost many digits.
template <class Real>
CW_HOST_DEVICE Real normcdf(Real x) {
  constexpr Real high = M_SQRT1_2, low = (M_SQRT1_2 - high) - 4.833646656726457e-17;
  const Real argument = cw::multiply_unfused(-x, high), half = erfc(argument) / 2;
  if (!(argument > 1 && half > 0)) return half;
  return half - half * 2 * argument * (fma(-x, high, -argument) - x * low);
}

template <class Real>
CW_HOST_DEVICE Real normcdfinv(Real p) {
  return 0 - Real(M_SQRT2) * erfcinv(2 * p);
}

}  // namespace numeric
}  // namespace crosswarp
