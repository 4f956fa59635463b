// A 16-bit format's operators. A comparison of pairs holds if it holds for both elements. Part of api.h.

#define CW_ARITHMETIC(TYPE, OPERATOR, FUNCTION)                                                      \
  CW_HOST_DEVICE_API TYPE operator OPERATOR(const TYPE& a, const TYPE& b) { return FUNCTION(a, b); } \
  CW_HOST_DEVICE_API TYPE& operator OPERATOR##=(TYPE & a, const TYPE & b) { return a = FUNCTION(a, b); }
#define CW_STEP(TYPE, SIGN, ONE)                                                    \
  CW_HOST_DEVICE_API TYPE& operator SIGN##SIGN(TYPE & x) { return x SIGN## = ONE; } \
  CW_HOST_DEVICE_API TYPE operator SIGN##SIGN(TYPE& x, int) {                       \
    const TYPE before = x;                                                          \
    SIGN##SIGN x;                                                                   \
    return before;                                                                  \
  }
#define CW_COMPARISON(TYPE, OPERATOR, FUNCTION) \
  CW_HOST_DEVICE_API bool operator OPERATOR(const TYPE& a, const TYPE& b) { return FUNCTION(a, b); }

// COUNT is the suffix of the type's functions, and TEST the prefix of its comparisons.
#define CW_OPERATORS(TYPE, COUNT, TEST, ONE)                                    \
  CW_ARITHMETIC(TYPE, +, __hadd##COUNT)                                         \
  CW_ARITHMETIC(TYPE, -, __hsub##COUNT)                                         \
  CW_ARITHMETIC(TYPE, *, __hmul##COUNT)                                         \
  CW_ARITHMETIC(TYPE, /, __h##COUNT##div)                                       \
  CW_STEP(TYPE, +, ONE)                                                         \
  CW_STEP(TYPE, -, ONE)                                                         \
  CW_HOST_DEVICE_API TYPE operator+(const TYPE& x) { return x; }                \
  CW_HOST_DEVICE_API TYPE operator-(const TYPE& x) { return __hneg##COUNT(x); } \
  CW_COMPARISON(TYPE, ==, TEST##eq##COUNT)                                      \
  CW_COMPARISON(TYPE, !=, TEST##neu##COUNT)                                     \
  CW_COMPARISON(TYPE, <, TEST##lt##COUNT)                                       \
  CW_COMPARISON(TYPE, <=, TEST##le##COUNT)                                      \
  CW_COMPARISON(TYPE, >, TEST##gt##COUNT)                                       \
  CW_COMPARISON(TYPE, >=, TEST##ge##COUNT)

#ifndef CW_NO_SCALAR_OPERATORS
CW_OPERATORS(CW_SCALAR, , __h, CW_NAMED(__float2, )(1))
#endif
#ifndef CW_NO_PAIR_OPERATORS
CW_OPERATORS(CW_PAIR, 2, __hb, CW_NAMED(__float2, 2_rn)(1))
#endif

#undef CW_ARITHMETIC
#undef CW_STEP
#undef CW_COMPARISON
#undef CW_OPERATORS
