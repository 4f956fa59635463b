// Integer, SIMD and DPX intrinsics, and min and max in every mixture of types.
#include "../sweep.h"

struct Scalar {
  __device__ static void run(Recorder& record, const Word* operands) {
    const Word x = operands[0], y = operands[1];
    const unsigned a = x, b = y, c = operands[2];
    const int i = a, j = b, k = c;
    SHOW(__popc(a))
    SHOW(__popcll(x))
    SHOW(__clz(a))
    SHOW(__clzll(x))
    SHOW(__ffs(a))
    SHOW(__ffs(i))
    SHOW(__ffs(size_t(x)))
    SHOW(__ffsll(x))
    SHOW(__ffsll(size_t(x)))
    SHOW(__ffsll(a))
    SHOW(__brev(a))
    SHOW(__brevll(x))
    SHOW(__fns(a, b % 32, int(c % 9) - 4))
    SHOW(__byte_perm(a, b, c))
    SHOW(__funnelshift_l(a, c, b))
    SHOW(__funnelshift_lc(a, c, b))
    SHOW(__funnelshift_r(a, c, b))
    SHOW(__funnelshift_rc(a, c, b))
    SHOW(__nv_bswap16(a))
    SHOW(__nv_bswap32(a))
    SHOW(__nv_bswap64(x))
    SHOW(__hadd(i, j))
    SHOW(__rhadd(i, j))
    SHOW(__uhadd(a, b))
    SHOW(__urhadd(a, b))
    SHOW(__sad(i, j, c))
    SHOW(__usad(a, b, c))
    SHOW(__mul24(i, j))
    SHOW(__umul24(a, b))
    SHOW(__mulhi(i, j))
    SHOW(__umulhi(a, b))
    SHOW(__mul64hi(x, y))
    SHOW(__umul64hi(x, y))
    SHOW(abs(i | 1))
    SHOW(abs(short(a)))
    SHOW(labs(x | 1))
    SHOW(llabs(x | 1))
#define SHOW_DOT_PRODUCTS(NAME, VECTOR)                  \
  SHOW(NAME(i, j, k))                                    \
  SHOW(NAME(a, b, c))                                    \
  SHOW(NAME(bit_cast<VECTOR>(a), bit_cast<char4>(b), k)) \
  SHOW(NAME(bit_cast<u##VECTOR>(a), bit_cast<uchar4>(b), c))
    SHOW_DOT_PRODUCTS(__dp4a, char4)
    SHOW_DOT_PRODUCTS(__dp2a_lo, short2)
    SHOW_DOT_PRODUCTS(__dp2a_hi, short2)
  }
};

struct Simd {
  __device__ static void run(Recorder& record, const Word* operands) {
    const unsigned a = operands[0], b = operands[1];
#define SHOW_UNARY(NAME) SHOW(NAME##2(a)) SHOW(NAME##4(a))
#define SHOW_BINARY(NAME) SHOW(NAME##2(a, b)) SHOW(NAME##4(a, b))
#define SHOW_BOTH_SIGNS(NAME) SHOW_BINARY(NAME##s) SHOW_BINARY(NAME##u)
    SHOW_UNARY(__vabs)
    SHOW_UNARY(__vabsss)
    SHOW_UNARY(__vneg)
    SHOW_UNARY(__vnegss)
    SHOW_BINARY(__vadd)
    SHOW_BINARY(__vaddss)
    SHOW_BINARY(__vaddus)
    SHOW_BINARY(__vsub)
    SHOW_BINARY(__vsubss)
    SHOW_BINARY(__vsubus)
    SHOW_BINARY(__vhaddu)
    SHOW_BINARY(__vcmpeq)
    SHOW_BINARY(__vcmpne)
    SHOW_BINARY(__vseteq)
    SHOW_BINARY(__vsetne)
    SHOW_BOTH_SIGNS(__vabsdiff)
    SHOW_BOTH_SIGNS(__vavg)
    SHOW_BOTH_SIGNS(__vmax)
    SHOW_BOTH_SIGNS(__vmin)
    SHOW_BOTH_SIGNS(__vsad)
    SHOW_BOTH_SIGNS(__vcmplt)
    SHOW_BOTH_SIGNS(__vcmple)
    SHOW_BOTH_SIGNS(__vcmpgt)
    SHOW_BOTH_SIGNS(__vcmpge)
    SHOW_BOTH_SIGNS(__vsetlt)
    SHOW_BOTH_SIGNS(__vsetle)
    SHOW_BOTH_SIGNS(__vsetgt)
    SHOW_BOTH_SIGNS(__vsetge)
  }
};

struct Extrema {
  __host__ __device__ static void run(Recorder& record, const Word* operands) {
    const Word x = operands[0], y = operands[1];
    const unsigned a = x, b = y, c = operands[2];
    // The host's DPX functions add signed integers, which must not overflow.
    const int i = int(a) / 2, j = int(b) / 2, k = c;
    const long l = x;
    const long long ll = y;
    const float f = i / 7.0f;
    const double d = j / 3.0;
    bool high, low;
#define SHOW_EXTREMUM(BEST)                    \
  SHOW(BEST(i, j))                             \
  SHOW(BEST(a, b))                             \
  SHOW(BEST(i, b))                             \
  SHOW(BEST(a, j))                             \
  SHOW(BEST(l, long(y)))                       \
  SHOW(BEST(l, size_t(y)))                     \
  SHOW(BEST(size_t(y), l))                     \
  SHOW(BEST(size_t(x), size_t(y)))             \
  SHOW(BEST(ll, (long long)x))                 \
  SHOW(BEST(ll, x))                            \
  SHOW(BEST(x, ll))                            \
  SHOW(BEST(x, y))                             \
  SHOW(BEST(f, 0.5f))                          \
  SHOW(BEST(f, d))                             \
  SHOW(BEST(d, f))                             \
  SHOW(BEST(d, double(NAN)))                   \
  SHOW(BEST(NAN, f))                           \
  SHOW(BEST((unsigned char)a, 100))            \
  SHOW(BEST(short(a), b))                      \
  SHOW(BEST(short(a), char(b)))                \
  SHOW(u##BEST(i, j))                          \
  SHOW(ll##BEST(x, y))                         \
  SHOW(ull##BEST(l, ll))                       \
  SHOW(__vi##BEST##_s32_relu(i, j))            \
  SHOW(__vi##BEST##_s16x2_relu(a, b))          \
  SHOW_TERNARY(__vi##BEST##3)                  \
  SHOW_TERNARY(__viadd##BEST)                  \
  SHOW(__vib##BEST##_s32(i, j, &low))          \
  SHOW(low)                                    \
  SHOW(__vib##BEST##_u32(a, b, &low))          \
  SHOW(low)                                    \
  SHOW(__vib##BEST##_s16x2(a, b, &high, &low)) \
  SHOW(2 * high + low)                         \
  SHOW(__vib##BEST##_u16x2(a, b, &high, &low)) \
  SHOW(2 * high + low)
#define SHOW_TERNARY(NAME)         \
  SHOW(NAME##_s32(i, j, k))        \
  SHOW(NAME##_s32_relu(i, j, k))   \
  SHOW(NAME##_u32(a, b, c))        \
  SHOW(NAME##_s16x2(a, b, c))      \
  SHOW(NAME##_s16x2_relu(a, b, c)) \
  SHOW(NAME##_u16x2(a, b, c))
    SHOW_EXTREMUM(min)
    SHOW_EXTREMUM(max)
  }
};

int main(int argc, char**) {
  const std::vector<Word> operands = triples(integer_edges(), 500, random_integer);
  on_device<Scalar>(operands).print("scalar", argc > 1);
  on_device<Simd>(operands).print("SIMD", argc > 1);
  print_both_sides<Extrema>("extrema", operands, argc > 1);
}
