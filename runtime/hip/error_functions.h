// The inverse and scaled error functions and the normal distribution, which HIP has only on the device.
#pragma once

#ifdef __HIPCC__
#include "math_overloads.h"

__host__ inline double erfcx(double x) CW_PREFER {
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

namespace crosswarp {

// Both inverses use Newton's method, on concave functions, from guesses that need fewer steps than this.
constexpr int newton_steps = 8;

// For |y| <= 0.5.
__host__ inline double central_erfinv(double y) {
  double x = y / M_2_SQRTPI;
  for (int step = 0; step < newton_steps && x != 0; ++step) x -= (erf(x) - y) * exp(x * x) / M_2_SQRTPI;
  return x;
}

// For y <= 0.5. Solves log(erfc(x)) = log(y), which stays in range for the smallest y.
__host__ inline double tail_erfcinv(double y) {
  const double target = log(y);
  double x = sqrt(-target);
  for (int step = 0; step < newton_steps && y > 0; ++step) {
    const double scaled = erfcx(x);
    x += (log(scaled) - fma(x, x, target)) * scaled / M_2_SQRTPI;
  }
  return x;
}

}  // namespace crosswarp

__host__ inline double erfinv(double y) CW_PREFER {
  return fabs(y) <= 0.5 ? crosswarp::central_erfinv(y) : copysign(crosswarp::tail_erfcinv(1 - fabs(y)), y);
}

__host__ inline double erfcinv(double y) CW_PREFER {
  return y < 0.5 ? crosswarp::tail_erfcinv(y) : erfinv(1 - y);
}
__host__ inline double normcdf(double x) CW_PREFER { return erfc(-x * M_SQRT1_2) / 2; }
__host__ inline double normcdfinv(double p) CW_PREFER { return 0 - M_SQRT2 * erfcinv(2 * p); }

CW_FLOAT_VERSIONS(erfcx)
CW_FLOAT_VERSIONS(erfinv)
CW_FLOAT_VERSIONS(erfcinv)
CW_FLOAT_VERSIONS(normcdf)
CW_FLOAT_VERSIONS(normcdfinv)
#endif
