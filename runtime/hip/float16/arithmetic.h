// A 16-bit format's arithmetic. Part of api.h.

namespace crosswarp {
namespace float16 {

// Clamps to [0, 1], and takes NaN to 0.
CW_FLOAT16_FUNCTION CW_SCALAR saturated(CW_SCALAR x) {
  const CW_FORMAT::Value value = CW_FORMAT::value(x), zero = 0, one = 1;
  return value > one ? CW_FORMAT::nearest(one) : value > zero ? x : CW_FORMAT::nearest(zero);
}

CW_FLOAT16_FUNCTION CW_PAIR saturated(CW_PAIR pair) { return {saturated(pair.x), saturated(pair.y)}; }

}  // namespace float16
}  // namespace crosswarp

#define CW_BINARY(TYPE, NAME, VALUE)                                      \
  CW_FLOAT16_FUNCTION TYPE NAME(TYPE first, TYPE second) CW_PREFER {      \
    const auto a = CW_FORMAT::value(first), b = CW_FORMAT::value(second); \
    return CW_FORMAT::nearest(VALUE);                                     \
  }
// The plain form may be fused with its neighbours, and NAME_rn may not.
#define CW_VARIANTS(TYPE, NAME, OPERATOR)                                        \
  CW_BINARY(TYPE, NAME, a OPERATOR b)                                            \
  CW_FLOAT16_FUNCTION TYPE NAME##_rn(TYPE a, TYPE b) CW_PREFER {                 \
    _Pragma("clang fp contract(off)");                                           \
    return CW_FORMAT::nearest(CW_FORMAT::value(a) OPERATOR CW_FORMAT::value(b)); \
  }                                                                              \
  CW_FLOAT16_FUNCTION TYPE NAME##_sat(TYPE a, TYPE b) CW_PREFER {                \
    return crosswarp::float16::saturated(NAME(a, b));                            \
  }
#define CW_ARITHMETIC(NAME, OPERATOR)    \
  CW_VARIANTS(CW_SCALAR, NAME, OPERATOR) \
  CW_VARIANTS(CW_PAIR, NAME##2, OPERATOR)

CW_ARITHMETIC(__hadd, +)
CW_ARITHMETIC(__hsub, -)
CW_ARITHMETIC(__hmul, *)
CW_BINARY(CW_SCALAR, __hdiv, a / b)
CW_BINARY(CW_PAIR, __h2div, a / b)

#define CW_EXTREMUM(NAME, BUILTIN)                                                     \
  CW_BINARY(CW_SCALAR, NAME, BUILTIN(a, b))                                            \
  CW_BINARY(CW_PAIR, NAME##2, BUILTIN(a, b))                                           \
  CW_FLOAT16_FUNCTION CW_SCALAR NAME##_nan(CW_SCALAR a, CW_SCALAR b) CW_PREFER {       \
    return __hisnan(a) || __hisnan(b) ? CW_NAMED(__ushort_as_, )(0x7fff) : NAME(a, b); \
  }                                                                                    \
  CW_FLOAT16_FUNCTION CW_PAIR NAME##2_nan(CW_PAIR a, CW_PAIR b)CW_PREFER {             \
    return {NAME##_nan(a.x, b.x), NAME##_nan(a.y, b.y)};                               \
  }
CW_EXTREMUM(__hmax, __builtin_elementwise_max)
CW_EXTREMUM(__hmin, __builtin_elementwise_min)

#define CW_ON_BITS(TYPE, NAME, OPERATION)                                                 \
  CW_FLOAT16_FUNCTION TYPE NAME(TYPE x) CW_PREFER {                                       \
    return crosswarp::numeric::from_bits<TYPE>(crosswarp::numeric::bits_of(x) OPERATION); \
  }
CW_ON_BITS(CW_SCALAR, __habs, &0x7fff)
CW_ON_BITS(CW_PAIR, __habs2, &0x7fff7fff)
CW_ON_BITS(CW_SCALAR, __hneg, ^0x8000)
CW_ON_BITS(CW_PAIR, __hneg2, ^0x80008000)

#undef CW_BINARY
#undef CW_VARIANTS
#undef CW_ARITHMETIC
#undef CW_EXTREMUM
#undef CW_ON_BITS
