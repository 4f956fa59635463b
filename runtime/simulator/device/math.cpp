// ROCm's math library in float and double. Each function is computed in double or better and rounded once, so
// it is within the GPU's error bound, but need not have the GPU's last bit.
#include <cfloat>
#include <climits>
#include <cmath>

namespace crosswarp::simulator {
namespace {

using Wide = long double;

constexpr Wide pi = 3.14159265358979323846264338327950288L;
constexpr Wide root_two = 1.41421356237309504880168872420969808L;

double sin_pi(double x) {
  const double turn = std::remainder(x, 2.0);
  if (turn == std::trunc(turn)) return std::copysign(0.0, x);
  return static_cast<double>(std::sin(pi * (std::fabs(turn) > 0.5 ? std::copysign(1.0, turn) - turn : turn)));
}

double cos_pi(double x) {
  return static_cast<double>(std::sin(pi * (0.5L - std::fabs(std::remainder(x, 2.0)))));
}

Wide erf_slope(Wide x) { return 2 / std::sqrt(pi) * std::exp(-x * x); }

Wide inverse_erf(Wide y);

Wide inverse_erfc(Wide y) {
  if (std::isnan(y) || y <= 0 || y >= 2) return y == 0 || y == 2 ? (1 - y) * INFINITY : NAN;
  if (y > 1.5L) return -inverse_erfc(2 - y);
  if (y >= 0.5L) return inverse_erf(1 - y);
  // Newton's method on the logarithm, which is concave, and near a parabola.
  Wide x = std::sqrt(-std::log(y));
  for (int step = 0; step < 8; ++step) x += std::log(std::erfc(x) / y) * std::erfc(x) / erf_slope(x);
  return x;
}

Wide inverse_erf(Wide y) {
  if (y == 0) return y;
  if (!(std::fabs(y) <= 0.5L)) return std::copysign(inverse_erfc(1 - std::fabs(y)), y);
  Wide x = y * std::sqrt(pi) / 2;
  for (int step = 0; step < 5; ++step) x -= (std::erf(x) - y) / erf_slope(x);
  return x;
}

Wide scaled_erfc(Wide x) {
  if (!(x > 25)) return std::exp(x * x) * std::erfc(x);
  Wide sum = 1;
  Wide term = 1;
  for (int k = 1; k < 12; ++k) sum += term *= -(2 * k - 1) / (2 * x * x);
  return sum / (x * std::sqrt(pi));
}

/// The modified Bessel function of the first kind, of order 0 or 1.
Wide bessel_i(int order, Wide x) {
  Wide term = order == 0 ? 1 : x / 2;
  if (std::fabs(x) > 1000) return term * INFINITY;
  Wide sum = term;
  for (int k = 1; std::fabs(term) > std::fabs(sum) * LDBL_EPSILON; ++k)
    sum += term *= x * x / (4 * k * (k + order));
  return sum;
}

Wide length(Wide x, Wide y, Wide z = 0, Wide w = 0) { return std::hypot(std::hypot(x, y), std::hypot(z, w)); }

template <class Real>
Real median(Real a, Real b, Real c) {
  if (std::isnan(a) || std::isnan(b) || std::isnan(c)) return std::fmin(std::fmin(a, b), c);
  return std::fmax(std::fmin(a, b), std::fmin(std::fmax(a, b), c));
}

}  // namespace

// Defines __ocml_NAME_f32 and __ocml_NAME_f64. The parameters and result may use the type Real.
#define CW_DEFINE_MATH_FOR(Type, Result, name, parameters, value)            \
  namespace math_##Type {                                                    \
    using Real = Type;                                                       \
    extern "C" Result name parameters { return static_cast<Result>(value); } \
  }
#define CW_DEFINE_MATH(Result, name, parameters, value)                     \
  CW_DEFINE_MATH_FOR(float, Result, __ocml_##name##_f32, parameters, value) \
  CW_DEFINE_MATH_FOR(double, Result, __ocml_##name##_f64, parameters, value)

// From the C library's function for double.
#define CW_DEFINE_UNARY(name) CW_DEFINE_MATH(Real, name, (Real x), ::name(double{x}))
#define CW_DEFINE_BINARY(name) CW_DEFINE_MATH(Real, name, (Real x, Real y), ::name(double{x}, double{y}))

// clang-format off
CW_DEFINE_UNARY(acos)  CW_DEFINE_UNARY(acosh) CW_DEFINE_UNARY(asin)  CW_DEFINE_UNARY(asinh) CW_DEFINE_UNARY(atan)
CW_DEFINE_UNARY(atanh) CW_DEFINE_UNARY(ceil)  CW_DEFINE_UNARY(cos)   CW_DEFINE_UNARY(cosh)  CW_DEFINE_UNARY(erf)
CW_DEFINE_UNARY(erfc)  CW_DEFINE_UNARY(exp)   CW_DEFINE_UNARY(exp10) CW_DEFINE_UNARY(exp2)  CW_DEFINE_UNARY(expm1)
CW_DEFINE_UNARY(fabs)  CW_DEFINE_UNARY(floor) CW_DEFINE_UNARY(j0)    CW_DEFINE_UNARY(j1)    CW_DEFINE_UNARY(lgamma)
CW_DEFINE_UNARY(log)   CW_DEFINE_UNARY(log10) CW_DEFINE_UNARY(log1p) CW_DEFINE_UNARY(log2)  CW_DEFINE_UNARY(logb)
CW_DEFINE_UNARY(rint)  CW_DEFINE_UNARY(round) CW_DEFINE_UNARY(sin)   CW_DEFINE_UNARY(sinh)  CW_DEFINE_UNARY(sqrt)
CW_DEFINE_UNARY(tan)   CW_DEFINE_UNARY(tanh)  CW_DEFINE_UNARY(trunc) CW_DEFINE_UNARY(y0)    CW_DEFINE_UNARY(y1)
CW_DEFINE_UNARY(nearbyint) CW_DEFINE_UNARY(tgamma)
CW_DEFINE_BINARY(atan2) CW_DEFINE_BINARY(copysign) CW_DEFINE_BINARY(fdim) CW_DEFINE_BINARY(fmod)
CW_DEFINE_BINARY(hypot) CW_DEFINE_BINARY(remainder) CW_DEFINE_BINARY(pow) CW_DEFINE_BINARY(scalb)

CW_DEFINE_MATH(Real, cbrt,      (Real x), std::cbrt(Wide{x}))
CW_DEFINE_MATH(Real, rcbrt,     (Real x), 1 / std::cbrt(Wide{x}))
CW_DEFINE_MATH(Real, rsqrt,     (Real x), 1 / std::sqrt(Wide{x}))
CW_DEFINE_MATH(Real, sinpi,     (Real x), sin_pi(x))
CW_DEFINE_MATH(Real, cospi,     (Real x), cos_pi(x))
CW_DEFINE_MATH(Real, erfinv,    (Real x), inverse_erf(x))
CW_DEFINE_MATH(Real, erfcinv,   (Real x), inverse_erfc(x))
CW_DEFINE_MATH(Real, erfcx,     (Real x), scaled_erfc(x))
CW_DEFINE_MATH(Real, ncdf,      (Real x), std::erfc(-x / root_two) / 2)
CW_DEFINE_MATH(Real, ncdfinv,   (Real x), 0 - root_two * inverse_erfc(Wide{x} * 2))
CW_DEFINE_MATH(Real, i0,        (Real x), bessel_i(0, x))
CW_DEFINE_MATH(Real, i1,        (Real x), bessel_i(1, x))
CW_DEFINE_MATH(Real, nextafter, (Real x, Real y), std::nextafter(x, y))
CW_DEFINE_MATH(Real, fmin,      (Real x, Real y), x == y && std::signbit(x) ? x : x == y ? y : std::fmin(x, y))
CW_DEFINE_MATH(Real, fmax,      (Real x, Real y), x == y && std::signbit(x) ? y : x == y ? x : std::fmax(x, y))
CW_DEFINE_MATH(Real, rhypot,    (Real x, Real y), 1 / length(x, y))
CW_DEFINE_MATH(Real, len3,      (Real x, Real y, Real z), length(x, y, z))
CW_DEFINE_MATH(Real, rlen3,     (Real x, Real y, Real z), 1 / length(x, y, z))
CW_DEFINE_MATH(Real, len4,      (Real x, Real y, Real z, Real w), length(x, y, z, w))
CW_DEFINE_MATH(Real, rlen4,     (Real x, Real y, Real z, Real w), 1 / length(x, y, z, w))
CW_DEFINE_MATH(Real, fma,       (Real x, Real y, Real z), std::fma(x, y, z))
CW_DEFINE_MATH(Real, ldexp,     (Real x, int n), std::ldexp(x, n))
CW_DEFINE_MATH(Real, scalbn,    (Real x, int n), std::ldexp(x, n))
CW_DEFINE_MATH(Real, pown,      (Real x, int n), std::pow(double{x}, n))
CW_DEFINE_MATH(Real, frexp,     (Real x, int* exponent), std::frexp(x, exponent))
CW_DEFINE_MATH(Real, modf,      (Real x, Real* whole), std::modf(x, whole))
CW_DEFINE_MATH(Real, remquo,    (Real x, Real y, int* quotient), std::remquo(x, y, quotient))
CW_DEFINE_MATH(Real, sincos,    (Real x, Real* cosine), (*cosine = static_cast<Real>(::cos(double{x})), ::sin(double{x})))
CW_DEFINE_MATH(Real, sincospi,  (Real x, Real* cosine), (*cosine = static_cast<Real>(cos_pi(x)), sin_pi(x)))
CW_DEFINE_MATH(int,  ilogb,     (Real x), std::isnan(x) ? INT_MAX : x == 0 ? -INT_MAX : std::ilogb(x))
CW_DEFINE_MATH(int,  isfinite,  (Real x), std::isfinite(x))
CW_DEFINE_MATH(int,  isinf,     (Real x), std::isinf(x))
CW_DEFINE_MATH(int,  isnan,     (Real x), std::isnan(x))
CW_DEFINE_MATH(int,  signbit,   (Real x), std::signbit(x))
    // clang-format on

    // The hardware's approximate instructions.
    extern "C" {
  float __ocml_native_sin_f32(float x) { return std::sin(x); }
  float __ocml_native_cos_f32(float x) { return std::cos(x); }
  float __ocml_native_exp_f32(float x) { return std::exp(x); }
  float __ocml_native_exp2_f32(float x) { return std::exp2(x); }
  float __ocml_native_exp10_f32(float x) { return ::exp10f(x); }
  float __ocml_native_log_f32(float x) { return std::log(x); }
  float __ocml_native_log2_f32(float x) { return std::log2(x); }
  float __ocml_native_log10_f32(float x) { return std::log10(x); }
  float __ocml_native_sqrt_f32(float x) { return std::sqrt(x); }

  float __cw_amdgcn_exp2_f32(float x) { return std::exp2(x); }
  float __cw_amdgcn_log_f32(float x) { return std::log2(x); }
  float __cw_amdgcn_sin_f32(float turns) { return static_cast<float>(sin_pi(2.0 * turns)); }
  float __cw_amdgcn_cos_f32(float turns) { return static_cast<float>(cos_pi(2.0 * turns)); }
  float __cw_amdgcn_sqrt_f32(float x) { return std::sqrt(x); }
  float __cw_amdgcn_rcp_f32(float x) { return 1 / x; }
  float __cw_amdgcn_rsq_f32(float x) { return static_cast<float>(1 / std::sqrt(double{x})); }
  double __cw_amdgcn_sqrt_f64(double x) { return std::sqrt(x); }
  double __cw_amdgcn_rcp_f64(double x) { return 1 / x; }
  double __cw_amdgcn_rsq_f64(double x) { return 1 / std::sqrt(x); }
  float __cw_amdgcn_fmed3_f32(float a, float b, float c) { return median(a, b, c); }
  float __cw_canonicalize_f32(float x) { return std::isnan(x) ? x + x : x; }
  double __cw_canonicalize_f64(double x) { return std::isnan(x) ? x + x : x; }

}  // extern "C"

}  // namespace crosswarp::simulator
