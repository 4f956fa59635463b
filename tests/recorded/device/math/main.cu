// The approximate math functions, and which overload a call takes. The device's value must be near the
// host's, whose first digits are printed along with its type and with the inputs that give NaN, infinity or
// zero.
#include <cuComplex.h>
#include <math_constants.h>

#include "../sweep.h"

// For a function that only the device has, the host computes REFERENCE.
#ifdef __CUDA_ARCH__
#define COMPARE(CALL, REFERENCE) record(#CALL, CALL);
#else
#define COMPARE(CALL, REFERENCE) record(#CALL, Real(REFERENCE));
#endif

template <class Real>
struct Overloaded {
  __host__ __device__ static void run(Recorder& record, const Real* operands) {
    const Real a = operands[0], b = operands[1];
    Real sine, cosine;
    SHOW(acos(a))
    SHOW(asin(a))
    SHOW(atan(a))
    SHOW(acosh(a))
    SHOW(asinh(a))
    SHOW(atanh(a))
    SHOW(cos(a))
    SHOW(sin(a))
    SHOW(tan(a))
    SHOW(cosh(a))
    SHOW(sinh(a))
    SHOW(tanh(a))
    SHOW(exp(a))
    SHOW(exp2(a))
    SHOW(exp10(a))
    SHOW(expm1(a))
    SHOW(log(a))
    SHOW(log2(a))
    SHOW(log10(a))
    SHOW(log1p(a))
    SHOW(cbrt(a))
    SHOW(rcbrt(a))
    SHOW(rsqrt(a))
    SHOW(cospi(a))
    SHOW(sinpi(a))
    SHOW(erf(a))
    SHOW(erfc(a))
    SHOW(erfcx(a))
    SHOW(erfinv(a))
    SHOW(erfcinv(a))
    SHOW(normcdf(a))
    SHOW(normcdfinv(a))
    SHOW(lgamma(a))
    SHOW(tgamma(a))
    SHOW(j0(a))
    SHOW(j1(a))
    SHOW(y0(a))
    SHOW(y1(a))
    SHOW(atan2(a, b))
    SHOW(hypot(a, b))
    SHOW(pow(a, b))
    SHOW(pow(a, 2))
    SHOW(pow(a, -3))
    SHOW(std::pow(a, 5))
    // CUDA's jn(n, 0) is NaN on the device, against its documentation.
    const Real nonzero = a == 0 ? 12 : a;
    SHOW(jn(3, nonzero))
    SHOW(jn(20, nonzero))
    SHOW(yn(3, a))
    SHOW((sincos(a, &sine, &cosine), sine))
    SHOW(cosine)
    SHOW((sincospi(a, &sine, &cosine), sine))
    SHOW(cosine)
  }
};

// The first terms of the series of a modified Bessel function.
inline double bessel_i(int order, double x) {
  double term = order ? x / 2 : 1, sum = term;
  for (int k = 1; k < 100; ++k) sum += term *= x * x / (4 * k * (k + order));
  return sum;
}

#define COMPARE_LENGTHS(F, HUGE_SCALE)                                 \
  const Real vector[] = {a * HUGE_SCALE, b * HUGE_SCALE, HUGE_SCALE};  \
  COMPARE(rhypot##F(a, b), 1 / hypot(a, b))                            \
  COMPARE(norm3d##F(a, b, 1), hypot(hypot(a, b), 1))                   \
  COMPARE(rnorm3d##F(a, b, 1), 1 / hypot(hypot(a, b), 1))              \
  COMPARE(norm4d##F(a, b, 3, 4), hypot(hypot(a, b), 5))                \
  COMPARE(rnorm4d##F(a, b, 3, 4), 1 / hypot(hypot(a, b), 5))           \
  COMPARE(norm##F(3, vector), hypot(hypot(a, b), 1) * HUGE_SCALE)      \
  COMPARE(rnorm##F(3, vector), 1 / hypot(hypot(a, b), 1) / HUGE_SCALE) \
  COMPARE(cyl_bessel_i0(finite), bessel_i(0, finite))                  \
  COMPARE(cyl_bessel_i1(finite), bessel_i(1, finite))                  \
  COMPARE(fdivide##F(a, b), a / b)

struct Floats {
  using Real = float;
  __host__ __device__ static void run(Recorder& record, const float* operands) {
    const float a = operands[0], b = operands[1], finite = isfinite(a) ? a : 0;
    COMPARE_LENGTHS(f, 1e25f)
    const cuFloatComplex z = make_cuFloatComplex(finite, b), w = make_cuFloatComplex(b, 0.75);
    const cuFloatComplex huge = make_cuFloatComplex(1e25f, b * 1e25f);
    record("huge magnitude", cuCabsf(huge));
    record("huge divisor", cuCrealf(cuCdivf(z, huge)));
    record("quotient", cuCimagf(cuCdivf(z, w)));
    record("product", cuCimagf(cuCmulf(z, cuConjf(w))));
    record("multiply-add", cuCrealf(cuCfmaf(z, cuCaddf(z, w), cuCsubf(z, w))));
    SHOW(rsqrtf(a))
    SHOW(rcbrtf(a))
    SHOW(sinpif(a))
    SHOW(cospif(a))
    SHOW(erfinvf(a))
    SHOW(erfcinvf(a))
    SHOW(erfcxf(a))
    SHOW(normcdff(a))
    SHOW(normcdfinvf(a))
    record("constants", a * CUDART_PI_F * CUDART_L2E_F);
    COMPARE(__expf(a), exp(a))
    COMPARE(__exp10f(a), exp10(a))
    COMPARE(__logf(a), log(a))
    COMPARE(__log2f(a), log2(a))
    COMPARE(__log10f(a), log10(a))
    COMPARE(__sinf(b), sin(b))
    COMPARE(__cosf(b), cos(b))
    COMPARE(__tanf(b), tan(b))
    COMPARE(__tanhf(b), tanh(b))
    COMPARE(__powf(fabs(finite), b), pow(fabs(finite), b))
    COMPARE(__fdividef(a, b), a / b)
  }
};

struct Doubles {
  using Real = double;
  __host__ __device__ static void run(Recorder& record, const double* operands) {
    const double a = operands[0], b = operands[1], finite = isfinite(a) ? a : 0;
    COMPARE_LENGTHS(, 1e200)
    const cuDoubleComplex z = make_cuDoubleComplex(finite, b), w = make_cuDoubleComplex(b, 0.75);
    const cuDoubleComplex huge = make_cuDoubleComplex(1e200, b * 1e200);
    record("huge magnitude", cuCabs(huge));
    record("huge divisor", cuCreal(cuCdiv(z, huge)));
    record("quotient", cuCimag(cuCdiv(z, w)));
    record("product", cuCimag(cuCmul(z, cuConj(w))));
    record("multiply-add", cuCreal(cuCfma(z, cuCadd(z, w), cuCsub(z, w))));
    SHOW(erfcinv(fabs(a) * 1e-200))
    SHOW(normcdfinv(fabs(a) * 1e-20))
    SHOW(erfcx(a * a))
    record("constants", a * CUDART_SQRT_2PI);
  }
};

double number(const Table& table, int column, int input) {
  const Word bits = table.values[column * table.inputs + input];
  if (bits == any_nan) return NAN;
  return table.columns[column].bytes == 4 ? bit_cast<float>(unsigned(bits)) : bit_cast<double>(bits);
}

char class_of(double x) {
  return isnan(x) ? 'N' : isinf(x) ? (x > 0 ? 'I' : 'i') : x == 0 ? '0' : x > 0 ? '+' : '-';
}

template <class Cases, class Real>
void compare(const char* title, double tolerance, bool every_value) {
  const Real firsts[] = {0.3, NAN,   INFINITY, -INFINITY, 0,    1,    -1,    2,
                         0.5, -0.75, 1e-3,     0.999,     1.25, -2.5, 6.125, 8.75};
  const Real seconds[] = {1.375, -0.875, 3, 0.5, -2};
  std::vector<Real> operands;
  for (const Real a : firsts) operands.insert(operands.end(), {a, seconds[operands.size() / 3 % 5], 0});
  const Table device = on_device<Cases>(operands), host = on_host<Cases>(operands);
  if (every_value) device.print("device", true), host.print("host", true);

  std::printf("-- %s\n", title);
  for (int c = 0; device.columns[c].bytes; ++c) {
    std::printf("%s: f%d f%d %.3g ", device.columns[c].label, 8 * device.columns[c].bytes,
                8 * host.columns[c].bytes, number(host, c, 0));
    for (int i = 0; i < device.inputs; ++i) std::putchar(class_of(number(device, c, i)));
    for (int i = 0; i < device.inputs; ++i) {
      const double got = number(device, c, i), want = number(host, c, i);
      const bool is_near = got == want || (isnan(got) && isnan(want)) || fabs(got / want - 1) <= tolerance;
      if (!is_near) std::printf(" far at %g", double(firsts[i]));
    }
    std::putchar('\n');
  }
}

int main(int argc, char**) {
  compare<Overloaded<float>, float>("float overloads", 2e-5, argc > 1);
  compare<Overloaded<double>, double>("double overloads", 1e-13, argc > 1);
  compare<Floats, float>("float only", 1e-4, argc > 1);
  compare<Doubles, double>("double only", 1e-13, argc > 1);
}
