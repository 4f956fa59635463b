// A 16-bit format's complex product and elementary functions. Part of api.h.

// a * b + c, as complex numbers.
CW_DEVICE_API CW_PAIR __hcmadd(CW_PAIR a, CW_PAIR b, CW_PAIR c) {
  return __hfma2(CW_PAIR{__hneg(a.y), a.y}, CW_PAIR{b.y, b.x}, __hfma2(CW_PAIR{a.x, a.x}, b, c));
}

// Defines hNAME and h2NAME from a function of a float.
#define CW_MATH(NAME, FUNCTION)                                   \
  CW_DEVICE_API CW_SCALAR h##NAME(CW_SCALAR x) {                  \
    return CW_FORMAT::nearest(FUNCTION(CW_NAMED(__, 2float)(x))); \
  }                                                               \
  CW_DEVICE_API CW_PAIR h2##NAME(CW_PAIR pair) { return {h##NAME(pair.x), h##NAME(pair.y)}; }

CW_MATH(tanh, tanhf)
CW_MATH(tanh_approx, tanhf)
// For half, HIP has the rest.
#ifdef CW_NEEDS_MATH
CW_MATH(ceil, ceilf)
CW_MATH(floor, floorf)
CW_MATH(rint, rintf)
CW_MATH(trunc, truncf)
CW_MATH(cos, cosf)
CW_MATH(sin, sinf)
CW_MATH(exp, expf)
CW_MATH(exp2, exp2f)
CW_MATH(exp10, cw::exp10)
CW_MATH(log, logf)
CW_MATH(log2, log2f)
CW_MATH(log10, log10f)
CW_MATH(sqrt, sqrtf)
CW_MATH(rsqrt, cw::rsqrt)
CW_MATH(rcp, 1 /)
#endif

#undef CW_MATH
