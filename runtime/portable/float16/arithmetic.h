// A 16-bit format's arithmetic. Part of api.h.

// MAKE makes the TYPE from its bits, SIGNS has their sign bits, and COUNT ends the names of its functions.
#define CW_ON_BITS(TYPE, MAKE, SIGNS, COUNT)                                                             \
  CW_HOST_DEVICE_API TYPE __habs##COUNT(TYPE x) { return CW_FORMAT::MAKE(CW_FORMAT::bits(x) & ~SIGNS); } \
  CW_HOST_DEVICE_API TYPE __hneg##COUNT(TYPE x) { return CW_FORMAT::MAKE(CW_FORMAT::bits(x) ^ SIGNS); }  \
  CW_HOST_DEVICE_API TYPE __hadd##COUNT(TYPE a, TYPE b) {                                                \
    return CW_FORMAT::MAKE(CW_FORMAT::add(CW_FORMAT::bits(a), CW_FORMAT::bits(b)));                      \
  }                                                                                                      \
  CW_HOST_DEVICE_API TYPE __hsub##COUNT(TYPE a, TYPE b) {                                                \
    return CW_FORMAT::MAKE(CW_FORMAT::add(CW_FORMAT::bits(a), CW_FORMAT::bits(b) ^ SIGNS));              \
  }                                                                                                      \
  CW_HOST_DEVICE_API TYPE __hmul##COUNT(TYPE a, TYPE b) {                                                \
    return CW_FORMAT::MAKE(CW_FORMAT::multiply(CW_FORMAT::bits(a), CW_FORMAT::bits(b)));                 \
  }                                                                                                      \
  CW_DEVICE_API TYPE __hfma##COUNT(TYPE a, TYPE b, TYPE c) {                                             \
    return CW_FORMAT::MAKE(                                                                              \
        CW_FORMAT::multiply_add(CW_FORMAT::bits(a), CW_FORMAT::bits(b), CW_FORMAT::bits(c)));            \
  }
CW_ON_BITS(CW_SCALAR, scalar, 0x8000U, )
CW_ON_BITS(CW_PAIR, pair, 0x80008000U, 2)

namespace crosswarp {
namespace float16 {

// Clamps to [0, 1], and takes NaN to 0.
CW_HOST_DEVICE CW_SCALAR clamped_to_unit(CW_SCALAR x) {
  return CW_FORMAT::value(x) > 0 ? CW_FORMAT::nearest(fminf(CW_FORMAT::value(x), 1)) : CW_FORMAT::scalar(0);
}

// NaN counts as missing, and -0 as less than +0.
CW_HOST_DEVICE CW_SCALAR extreme(CW_SCALAR a, CW_SCALAR b, bool wants_least) {
  if (__hisnan(a)) return __hisnan(b) ? CW_FORMAT::scalar(0x7fff) : b;
  if (__hisnan(b)) return a;
  const bool a_is_less = __heq(a, b) ? CW_FORMAT::bits(a) > CW_FORMAT::bits(b) : __hlt(a, b);
  return a_is_less == wants_least ? a : b;
}

}  // namespace float16
}  // namespace crosswarp

// Defines a function of the scalars a and b, and one that applies it to both elements of two pairs.
#define CW_BINARY(NAME, PAIR_NAME, VALUE)                                       \
  CW_HOST_DEVICE_API CW_SCALAR NAME(CW_SCALAR a, CW_SCALAR b) { return VALUE; } \
  CW_HOST_DEVICE_API CW_PAIR PAIR_NAME(CW_PAIR a, CW_PAIR b) { return {NAME(a.x, b.x), NAME(a.y, b.y)}; }
#define CW_IN_FLOAT(OPERATOR) CW_FORMAT::nearest(CW_FORMAT::value(a) OPERATOR CW_FORMAT::value(b))
// The plain form may be fused with its neighbours, and NAME_rn may not.
#define CW_VARIANTS(NAME, OPERATOR)                       \
  CW_BINARY(NAME##_rn, NAME##2_rn, CW_IN_FLOAT(OPERATOR)) \
  CW_BINARY(NAME##_sat, NAME##2_sat, crosswarp::float16::clamped_to_unit(NAME(a, b)))
#define CW_EXTREMUM(NAME, WANTS_LEAST)                                     \
  CW_BINARY(NAME, NAME##2, crosswarp::float16::extreme(a, b, WANTS_LEAST)) \
  CW_BINARY(NAME##_nan, NAME##2_nan, __hisnan(a) || __hisnan(b) ? CW_FORMAT::scalar(0x7fff) : NAME(a, b))

CW_VARIANTS(__hadd, +)
CW_VARIANTS(__hsub, -)
CW_VARIANTS(__hmul, *)
CW_BINARY(__hdiv, __h2div, CW_IN_FLOAT(/))
CW_EXTREMUM(__hmin, true)
CW_EXTREMUM(__hmax, false)

#define CW_MULTIPLY_ADD(SUFFIX, VALUE)                                                            \
  CW_DEVICE_API CW_SCALAR __hfma##SUFFIX(CW_SCALAR a, CW_SCALAR b, CW_SCALAR c) { return VALUE; } \
  CW_DEVICE_API CW_PAIR __hfma2##SUFFIX(CW_PAIR a, CW_PAIR b, CW_PAIR c) {                        \
    return {__hfma##SUFFIX(a.x, b.x, c.x), __hfma##SUFFIX(a.y, b.y, c.y)};                        \
  }
CW_MULTIPLY_ADD(_sat, crosswarp::float16::clamped_to_unit(__hfma(a, b, c)))
CW_MULTIPLY_ADD(_relu, __hmax_nan(__hfma(a, b, c), CW_FORMAT::scalar(0)))

#undef CW_ON_BITS
#undef CW_BINARY
#undef CW_IN_FLOAT
#undef CW_VARIANTS
#undef CW_EXTREMUM
#undef CW_MULTIPLY_ADD
