// Arithmetic and conversions in each rounding mode, and the math functions whose results are exact.
#include "../sweep.h"

#define SHOW_ARITHMETIC(PREFIX, FMA)         \
  SHOW_ROUNDINGS(PREFIX##add, a, b)          \
  SHOW_ROUNDINGS(PREFIX##sub, a, b)          \
  SHOW_ROUNDINGS(PREFIX##mul, a, b)          \
  SHOW_ROUNDINGS(PREFIX##div, a, b)          \
  SHOW_ROUNDINGS(PREFIX##rcp, a)             \
  SHOW_ROUNDINGS(PREFIX##sqrt, a)            \
  SHOW_ROUNDINGS(FMA, a, b, c)               \
  const auto product = PREFIX##mul_rn(a, b); \
  SHOW_ROUNDINGS(FMA, a, b, -product)        \
  SHOW(PREFIX##mul_rn(a, b) + c)             \
  SHOW(PREFIX##add_rn((a * c), b))
#define SHOW_TO_INTEGERS(PREFIX)  \
  SHOW_ROUNDINGS(PREFIX##int, a)  \
  SHOW_ROUNDINGS(PREFIX##uint, a) \
  SHOW_ROUNDINGS(PREFIX##ll, a)   \
  SHOW_ROUNDINGS(PREFIX##ull, a)

template <class Real>
__device__ void show_exact_math(Recorder& record, Real a, Real b, Real c) {
  // Results are unspecified where an integer cannot hold them.
  const Real small = fabs(a) < 1e18 ? a : 0;
  const Real nonzero = a != 0 && isfinite(a) ? a : 1;
  const int exponent = int(fmod(isfinite(b) ? b : 0, Real(300)));
  int integer = 0;
  Real whole;
  SHOW(ceil(a))
  SHOW(floor(a))
  SHOW(trunc(a))
  SHOW(round(a))
  SHOW(rint(a))
  SHOW(nearbyint(a))
  SHOW(lrint(small))
  SHOW(llrint(small))
  SHOW(lround(small))
  SHOW(llround(small))
  SHOW(fabs(a))
  SHOW(abs(a))
  SHOW(copysign(a, b == b ? b : 0))
  SHOW(fmax(a, b) + 0)
  SHOW(fmin(a, b) + 0)
  SHOW(fdim(a, b))
  SHOW(fma(a, b, c))
  SHOW(sqrt(a))
  SHOW(fmod(a, b))
  SHOW(remainder(a, b))
  SHOW(remquo(a, b, &integer))
  SHOW(nextafter(a, b))
  SHOW(ldexp(a, exponent))
  SHOW(scalbn(a, exponent))
  SHOW(scalbln(a, long(exponent)))
  SHOW(logb(a))
  SHOW(ilogb(nonzero))
  SHOW(frexp(nonzero, &integer))
  SHOW(integer)
  SHOW(modf(a, &whole))
  SHOW(whole)
  SHOW(isnan(a))
  SHOW(isinf(a))
  SHOW(isfinite(a))
  SHOW(signbit(a == a ? a : 0))
}

struct Floats {
  __device__ static void run(Recorder& record, const float* operands) {
    const float a = operands[0], b = operands[1], c = operands[2];
    SHOW_ARITHMETIC(__f, __fmaf)
    SHOW_ROUNDINGS(__fmaf_ieee, a, b, c)
    SHOW_TO_INTEGERS(__float2)
    SHOW(__frsqrt_rn(a))
    SHOW(__saturatef(a))
    SHOW(__int_as_float(__float_as_int(a) ^ 1 << 31))
    SHOW(__uint_as_float(__float_as_uint(a) >> 1))
    show_exact_math(record, a, b, c);
  }
};

struct Doubles {
  __device__ static void run(Recorder& record, const double* operands) {
    const double a = operands[0], b = operands[1], c = operands[2];
    SHOW_ARITHMETIC(__d, __fma)
    SHOW_TO_INTEGERS(__double2)
    SHOW_ROUNDINGS(__double2float, a)
    SHOW(__hiloint2double(__double2hiint(a), __double2loint(b)))
    SHOW(__longlong_as_double(__double_as_longlong(a) >> 1))
    show_exact_math(record, a, b, c);
  }
};

struct Integers {
  __device__ static void run(Recorder& record, const Word* operands) {
    const Word a = operands[0];
    SHOW_ROUNDINGS(__int2float, a)
    SHOW_ROUNDINGS(__uint2float, a)
    SHOW_ROUNDINGS(__ll2float, a)
    SHOW_ROUNDINGS(__ull2float, a)
    SHOW_ROUNDINGS(__ll2double, a)
    SHOW_ROUNDINGS(__ull2double, a)
    SHOW(__int2double_rn(a))
    SHOW(__uint2double_rn(a))
  }
};

template <class Real>
std::vector<Real> real_operands() {
  return triples(real_edges<Real>(), 1500, [count = 0]() mutable {
    constexpr int widest = std::numeric_limits<Real>::max_exponent - 1;
    const int spreads[] = {1, 30, widest / 2 + 30, widest};
    return random_real<Real>(spreads[count++ / 3 % 4]);
  });
}

int main(int argc, char**) {
  on_device<Floats>(real_operands<float>()).print("float", argc > 1);
  on_device<Doubles>(real_operands<double>()).print("double", argc > 1);
  on_device<Integers>(triples(integer_edges(), 500, random_integer)).print("integer", argc > 1);
}
