// Bessel functions, in double precision. The formulas are in chapter 9 of Abramowitz and Stegun.
#pragma once

#include "../primitives.h"

namespace crosswarp {
namespace bessel {

// From here on, the asymptotic series reach full precision within this many terms.
constexpr double large = 25;
constexpr int asymptotic_terms = 22;

struct Kinds {
  double j, y;
};

// The ratio of term k of the asymptotic series to the one before, apart from its sign.
CW_HOST_DEVICE double asymptotic_ratio(int order, int k, double x) {
  return (4 * order * order - (2 * k - 1) * (2 * k - 1)) / (8.0 * k) / x;
}

// Hankel's expansion.
CW_HOST_DEVICE Kinds of_large(int order, double x) {
  if (isinf(x)) return {0, 0};
  double p = 1, q = 0, term = 1;
  for (int k = 1; k < asymptotic_terms; k += 2) {
    q += term *= asymptotic_ratio(order, k, x);
    p += term *= -asymptotic_ratio(order, k + 1, x);
  }
  const double sum = sin(x) + cos(x), difference = sin(x) - cos(x), scale = M_2_SQRTPI / 2 / sqrt(x);
  const double cosine = order == 0 ? sum : difference, sine = order == 0 ? difference : -sum;
  return {scale * (p * cosine - q * sine), scale * (p * sine + q * cosine)};
}

// Miller's downward recurrence gives every J up to a common factor, and Neumann's series gives Y from those.
CW_HOST_DEVICE Kinds of_moderate(int order, double x) {
  double even = 1, odd = 0, total = 0, series = 0;
  for (int k = int(0.75 * x) + 12; k > 0; --k) {
    const double term = order == 0 ? 2 * even / k : odd * (2 * k + 1) / (k * (k + 1));
    series += k % 2 == 0 ? term : -term;
    total += 2 * even;
    odd = 4 * k / x * even - odd;
    even = (4 * k - 2) / x * odd - even;
  }
  total += even;
  constexpr double euler = 0.5772156649015329;
  const double j = order == 0 ? even : odd;
  const double y = (log(x / 2) + euler - order) * j - series - order * even / x;
  return {j / total, M_2_PI * y / total};
}

// The order is 0 or 1.
CW_HOST_DEVICE Kinds of_positive(int order, double x) {
  if (!(x < large)) return of_large(order, x);
  constexpr double tiny = 1e-9;
  if (x >= tiny) return of_moderate(order, x);
  if (order == 1) return {x / 2, -M_2_PI / x};
  return {1, of_moderate(0, tiny).y + M_2_PI * log(x / tiny)};
}

CW_HOST_DEVICE double j0(double x) { return of_positive(0, fabs(x)).j; }
CW_HOST_DEVICE double j1(double x) { return copysign(1.0, x) * of_positive(1, fabs(x)).j; }
CW_HOST_DEVICE double y0(double x) { return x < 0 ? NAN : of_positive(0, fabs(x)).y; }
CW_HOST_DEVICE double y1(double x) { return x < 0 ? NAN : of_positive(1, fabs(x)).y; }

CW_HOST_DEVICE double recur_upward(int order, double x, double zeroth, double first) {
  if (order == 0) return zeroth;
  for (int k = 1; k < order && !isinf(first); ++k) {
    const double next = 2 * k / x * first - zeroth;
    zeroth = first;
    first = next;
  }
  return first;
}

// The upward recurrence is stable up to order |x|. Above it, multiply by the ratios of neighbouring orders,
// which are stable downward.
template <class Real>
CW_HOST_DEVICE Real raise_order(Real value, int stable_order, int order, Real x) {
  Real ratio = 0;
  for (int k = order + 16 + int(sqrtf(160.0F * order)); k > stable_order; --k) {
    ratio = x / (2 * k - x * ratio);
    if (k <= order) value *= ratio;
  }
  return value;
}

CW_HOST_DEVICE double jn(int order, double x) {
  if (order < 0) return NAN;
  const int stable_order = fabs(x) < order ? int(fabs(x)) : order;
  const double value = recur_upward(stable_order, x, j0(x), j1(x));
  return stable_order == order ? value : raise_order(value, stable_order, order, x);
}

CW_HOST_DEVICE double yn(int order, double x) {
  return order < 0 ? NAN : recur_upward(order, x, y0(x), y1(x));
}

// The modified function of order 0 or 1.
CW_HOST_DEVICE double modified(int order, double x) {
  double sum = 1, term = 1;
  if (fabs(x) < large) {
    for (int k = 1; term > 1e-17 * sum; ++k) sum += term *= x * x / (4 * k * (k + order));
    return order == 0 ? sum : sum * x / 2;
  }
  const double size = fmin(fabs(x), 1e3), root_of_growth = exp(size / 2);
  for (int k = 1; k < asymptotic_terms; ++k) sum += term *= -asymptotic_ratio(order, k, fabs(x));
  const double magnitude = sum * root_of_growth / sqrt(2 * M_PI * size) * root_of_growth;
  return order == 0 ? magnitude : copysign(magnitude, x);
}

}  // namespace bessel
}  // namespace crosswarp
