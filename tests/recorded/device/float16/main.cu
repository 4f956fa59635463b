// half and bfloat16: conversions, arithmetic, comparisons and operators, on the device and on the host.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "../sweep.h"

// Records a scalar or a pair by its bits.
struct Float16Recorder {
  Recorder& next;

  template <class Scalar>
  __host__ __device__ static Word bits(Scalar x) {
    return float(x) != float(x) ? any_nan : bit_cast<unsigned short>(x);
  }
  template <class Value>
  __host__ __device__ void operator()(const char* label, Value value) {
    next(label, value);
  }
#define RECORD_FORMAT(SCALAR, KIND)                                                                         \
  __host__ __device__ void operator()(const char* label, SCALAR x) { next.store(label, KIND, 2, bits(x)); } \
  __host__ __device__ void operator()(const char* label, SCALAR##2 x) {                                     \
    next.store(label, KIND, 4, bits(x.x) | bits(x.y) << 16);                                                \
  }
  RECORD_FORMAT(half, 'h')
  RECORD_FORMAT(nv_bfloat16, 'b')
};

// Takes -0 to +0. Which of the two is the larger depends on the processor.
template <class Number>
__host__ __device__ Number unsigned_zero(Number x) {
  return x + Number{};
}

// A program's own overload of a math function.
__host__ __device__ half max(half a, half b) { return a > b ? a : b; }
__host__ __device__ nv_bfloat16 max(nv_bfloat16 a, nv_bfloat16 b) { return a > b ? a : b; }

#define SHOW_COMPARISON(NAME) \
  SHOW(__h##NAME(a, b))       \
  SHOW(__hb##NAME##2(p, q))   \
  SHOW(__h##NAME##2(p, q))    \
  SHOW(__h##NAME##2_mask(p, q))
#define SHOW_BOTH(NAME, SUFFIX) SHOW(NAME##SUFFIX(a, b)) SHOW(NAME##2##SUFFIX(p, q))
#define SHOW_VARIANTS(NAME) SHOW_BOTH(NAME, ) SHOW_BOTH(NAME, _rn) SHOW_BOTH(NAME, _sat)
#define SHOW_OPERATOR(OPERATOR) SHOW(a OPERATOR b) SHOW(p OPERATOR q)
#define UNPACK_OPERANDS                                           \
  Float16Recorder record{recorder};                               \
  const Scalar a = operands[0], b = operands[1], c = operands[2]; \
  const Pair p(a, c), q(b, a), r(c, b);

template <class Scalar, class Pair>
struct Arithmetic {
  __host__ __device__ static void run(Recorder& recorder, const Scalar* operands) {
    UNPACK_OPERANDS
    SHOW_VARIANTS(__hadd)
    SHOW_VARIANTS(__hsub)
    SHOW_VARIANTS(__hmul)
    SHOW_COMPARISON(eq)
    SHOW_COMPARISON(equ)
    SHOW_COMPARISON(ne)
    SHOW_COMPARISON(neu)
    SHOW_COMPARISON(lt)
    SHOW_COMPARISON(ltu)
    SHOW_COMPARISON(le)
    SHOW_COMPARISON(leu)
    SHOW_COMPARISON(gt)
    SHOW_COMPARISON(gtu)
    SHOW_COMPARISON(ge)
    SHOW_COMPARISON(geu)
    SHOW_OPERATOR(+)
    SHOW_OPERATOR(-)
    SHOW_OPERATOR(*)
    SHOW_OPERATOR(/)
    SHOW_OPERATOR(==)
    SHOW_OPERATOR(!=)
    SHOW_OPERATOR(<)
    SHOW_OPERATOR(<=)
    SHOW_OPERATOR(>)
    SHOW_OPERATOR(>=)
    SHOW(__hdiv(a, b))
    SHOW(__h2div(p, q))
    SHOW(__hadd_rn(__hmul_rn(a, b), c))
    SHOW(__habs(a))
    SHOW(__habs2(p))
    SHOW(__hneg(a))
    SHOW(__hneg2(p))
    SHOW(__hisinf(a))
    SHOW(__hisnan(a))
    SHOW(__hisnan2(p))
    SHOW(unsigned_zero(__hmax(a, b)))
    SHOW(unsigned_zero(__hmax_nan(a, b)))
    SHOW(unsigned_zero(__hmax2(p, q)))
    SHOW(unsigned_zero(__hmax2_nan(p, q)))
    SHOW(unsigned_zero(__hmin(a, b)))
    SHOW(unsigned_zero(__hmin_nan(a, b)))
    SHOW(unsigned_zero(__hmin2(p, q)))
    SHOW(unsigned_zero(__hmin2_nan(p, q)))
    SHOW(__lowhigh2highlow(p))
    SHOW(__low2float(p))
    SHOW(__high2float(p))
    SHOW(max(a, b))
    SHOW(min(a, 1.0f))
    SHOW(-a)
    SHOW(-p)
    SHOW(!a)
    Scalar scalar = a;
    Pair pair = p;
    SHOW(scalar++)
    SHOW(--scalar)
    SHOW(scalar *= 3)
    SHOW(scalar = 0.1)
    SHOW(++pair)
    SHOW(pair /= q)
  }
};

// Whether `got` is `want`, give or take two units in the last place.
template <class Scalar>
__device__ bool is_near(Scalar got, float want) {
  const Scalar rounded = want;
  return isnan(want) ? __hisnan(got) : abs(bit_cast<short>(got) - bit_cast<short>(rounded)) <= 2;
}

template <class Scalar, class Pair>
struct DeviceArithmetic {
  __device__ static void run(Recorder& recorder, const Scalar* operands) {
    UNPACK_OPERANDS
    SHOW(__hfma(a, b, c))
    SHOW(__hfma2(p, q, r))
    SHOW(__hfma_sat(a, b, c))
    SHOW(__hfma2_sat(p, q, r))
    SHOW(unsigned_zero(__hfma_relu(a, b, c)))
    SHOW(unsigned_zero(__hfma2_relu(p, q, r)))
    SHOW(__hcmadd(p, q, r))
    SHOW(hceil(a))
    SHOW(h2floor(p))
    SHOW(hrint(a))
    SHOW(h2trunc(p))
    const Scalar x = fabsf(a) < 8 && fabsf(a) > 0.01f ? a : Scalar(1);
#define SHOW_NEAR(NAME, VALUE) SHOW(is_near(h##NAME(x), VALUE) && is_near(h2##NAME(Pair(b, x)).y, VALUE))
    SHOW_NEAR(cos, cosf(x))
    SHOW_NEAR(sin, sinf(x))
    SHOW_NEAR(exp, expf(x))
    SHOW_NEAR(exp2, exp2f(x))
    SHOW_NEAR(exp10, exp10f(x))
    SHOW_NEAR(log, logf(x))
    SHOW_NEAR(log2, log2f(x))
    SHOW_NEAR(log10, log10f(x))
    SHOW_NEAR(sqrt, sqrtf(x))
    SHOW_NEAR(rsqrt, rsqrtf(x))
    SHOW_NEAR(tanh, tanhf(x))
    SHOW_NEAR(tanh_approx, tanhf(x))
    SHOW_NEAR(rcp, 1 / float(x))
  }
};

#define CONVERSIONS(CASES, NAME, SCALAR, RAW, RAW_PAIR, OTHER)                        \
  struct CASES##FromReal {                                                            \
    __host__ __device__ static void run(Recorder& recorder, const double* operands) { \
      Float16Recorder record{recorder};                                               \
      const double d = operands[0];                                                   \
      const float f = d, g = operands[1];                                             \
      const SCALAR a = f, in_range = fabsf(f) < 100 ? fabsf(f) : 0;                   \
      const auto p = __floats2##NAME##2_rn(f, g), q = __float2##NAME##2_rn(g);        \
      const RAW raw = a;                                                              \
      const RAW_PAIR raws = p;                                                        \
      SHOW_ROUNDINGS(__float2##NAME, f)                                               \
      SHOW(__float2##NAME(f))                                                         \
      SHOW(__double2##NAME(d))                                                        \
      SHOW(SCALAR(d))                                                                 \
      SHOW(OTHER(a))                                                                  \
      SHOW(__##NAME##2float(a))                                                       \
      SHOW(double(a))                                                                 \
      SHOW(int(in_range))                                                             \
      SHOW((unsigned char)in_range)                                                   \
      SHOW(size_t(in_range))                                                          \
      SHOW(__##NAME##2char_rz(a))                                                     \
      SHOW(__##NAME##2uchar_rz(a))                                                    \
      SHOW(__##NAME##2int_rz(a))                                                      \
      SHOW(__##NAME##2ull_rz(a))                                                      \
      SHOW(__short_as_##NAME(__##NAME##_as_short(a)))                                 \
      SHOW(__ushort_as_##NAME(__##NAME##_as_ushort(a)))                               \
      SHOW(__float22##NAME##2_rn(make_float2(f, g)))                                  \
      SHOW(__##NAME##22float2(p).y)                                                   \
      SHOW(__##NAME##2##NAME##2(a))                                                   \
      SHOW(make_##NAME##2(a, in_range))                                               \
      SHOW(__halves2##NAME##2(__high2##NAME(p), __low2##NAME(p)))                     \
      SHOW(__low2##NAME##2(p))                                                        \
      SHOW(__high2##NAME##2(p))                                                       \
      SHOW(__lows2##NAME##2(p, q))                                                    \
      SHOW(__highs2##NAME##2(p, q))                                                   \
      record("from raw bits", SCALAR(RAW{0x3c01}));                                   \
      SHOW(SCALAR(raw))                                                               \
      SHOW(__ushort_as_##NAME(raws.y))                                                \
      SHOW(SCALAR##2(raws))                                                           \
    }                                                                                 \
  };                                                                                  \
  struct CASES##ToInteger {                                                           \
    __device__ static void run(Recorder& record, const SCALAR* operands) {            \
      const SCALAR a = operands[0];                                                   \
      SHOW_ROUNDINGS(__##NAME##2##short, a)                                           \
      SHOW_ROUNDINGS(__##NAME##2##ushort, a)                                          \
      SHOW_ROUNDINGS(__##NAME##2##int, a)                                             \
      SHOW_ROUNDINGS(__##NAME##2##uint, a)                                            \
      SHOW_ROUNDINGS(__##NAME##2##ll, a)                                              \
      SHOW_ROUNDINGS(__##NAME##2##ull, a)                                             \
    }                                                                                 \
  };                                                                                  \
  struct CASES##FromInteger {                                                         \
    __device__ static void run(Recorder& recorder, const Word* operands) {            \
      Float16Recorder record{recorder};                                               \
      const Word a = operands[0];                                                     \
      SHOW_ROUNDINGS(__##short##2##NAME, a)                                           \
      SHOW_ROUNDINGS(__##ushort##2##NAME, a)                                          \
      SHOW_ROUNDINGS(__##int##2##NAME, a)                                             \
      SHOW_ROUNDINGS(__##uint##2##NAME, a)                                            \
      SHOW_ROUNDINGS(__##ll##2##NAME, a)                                              \
      SHOW_ROUNDINGS(__##ull##2##NAME, a)                                             \
      SHOW(SCALAR(int(a)))                                                            \
      SHOW(SCALAR(long(a)))                                                           \
      SHOW(SCALAR(size_t(a)))                                                         \
      SHOW(SCALAR(char(a)))                                                           \
    }                                                                                 \
  };

CONVERSIONS(Half, half, half, __half_raw, __half2_raw, nv_bfloat16)
CONVERSIONS(Bfloat16, bfloat16, nv_bfloat16, __nv_bfloat16_raw, __nv_bfloat162_raw, half)

template <class Scalar, class Pair, class FromReal, class ToInteger, class FromInteger>
void print_format(const char* name, std::vector<unsigned short> magnitudes, bool every_value) {
  std::printf("== %s: sizes %zu %zu, alignments %zu %zu\n", name, sizeof(Scalar), sizeof(Pair),
              alignof(Scalar), alignof(Pair));
  std::vector<Scalar> edges{bit_cast<Scalar>(short(0x7fff))};
  for (const unsigned short bits : magnitudes) {
    edges.insert(edges.end(), {bit_cast<Scalar>(bits), bit_cast<Scalar>(short(bits | 0x8000))});
  }
  const auto operands =
      triples(edges, 1000, [] { return Scalar(float(random_real<double>(random_word() % 2 ? 3 : 20))); });
  print_both_sides<Arithmetic<Scalar, Pair>>("arithmetic", operands, every_value);
  on_device<DeviceArithmetic<Scalar, Pair>>(operands).print("device arithmetic", every_value);
  on_device<ToInteger>(operands).print("to integers", every_value);

  std::vector<double> reals = real_edges<double>();
  // Ties that only a double can break.
  reals.insert(reals.end(), {1 + 0x1p-11 + 0x1p-40, 1 + 0x1p-8 + 0x1p-40, 0x1p-25, 0x1p-134, 0x1.ffp127});
  print_both_sides<FromReal>("from reals", triples(reals, 500, [] { return random_real<double>(30); }),
                             every_value);
  on_device<FromInteger>(triples(integer_edges(), 500, random_integer)).print("from integers", every_value);
}

int main(int argc, char**) {
  for (const half x : {CUDART_ZERO_FP16, CUDART_NEG_ZERO_FP16, CUDART_MIN_DENORM_FP16, CUDART_ONE_FP16,
                       CUDART_MAX_NORMAL_FP16, CUDART_INF_FP16, CUDART_NAN_FP16}) {
    std::printf("%04x ", __half_as_ushort(x));
  }
  for (const nv_bfloat16 x : {CUDART_ZERO_BF16, CUDART_NEG_ZERO_BF16, CUDART_MIN_DENORM_BF16, CUDART_ONE_BF16,
                              CUDART_MAX_NORMAL_BF16, CUDART_INF_BF16, CUDART_NAN_BF16}) {
    std::printf("%04x ", __bfloat16_as_ushort(x));
  }
  std::puts("are the constants");
  print_format<half, half2, HalfFromReal, HalfToInteger, HalfFromInteger>(
      "half", {0, 1, 0x3ff, 0x400, 0x3800, 0x3c00, 0x3c01, 0x3e00, 0x4100, 0x7800, 0x7bff, 0x7c00}, argc > 1);
  print_format<nv_bfloat16, nv_bfloat162, Bfloat16FromReal, Bfloat16ToInteger, Bfloat16FromInteger>(
      "bfloat16", {0, 1, 0x80, 0x3f00, 0x3f80, 0x3f81, 0x3fc0, 0x4020, 0x4f00, 0x5f00, 0x7f7f, 0x7f80},
      argc > 1);
}
