// A 16-bit format's comparisons. Those that end in u also hold if either value is NaN. Part of api.h.

#define CW_TRUTHS(LOW, HIGH) CW_NAMED(__floats2, 2_rn)(LOW, HIGH)
#define CW_COMPARISON(NAME, CONDITION)                                                  \
  CW_HOST_DEVICE_API bool __h##NAME(CW_SCALAR first, CW_SCALAR second) {                \
    const auto a = CW_FORMAT::value(first), b = CW_FORMAT::value(second);               \
    return CONDITION;                                                                   \
  }                                                                                     \
  CW_HOST_DEVICE_API bool __hb##NAME##2(CW_PAIR a, CW_PAIR b) {                         \
    return __h##NAME(a.x, b.x) && __h##NAME(a.y, b.y);                                  \
  }                                                                                     \
  CW_HOST_DEVICE_API CW_PAIR __h##NAME##2(CW_PAIR a, CW_PAIR b) {                       \
    return CW_TRUTHS(__h##NAME(a.x, b.x), __h##NAME(a.y, b.y));                         \
  }                                                                                     \
  CW_HOST_DEVICE_API unsigned __h##NAME##2_mask(CW_PAIR a, CW_PAIR b) {                 \
    return (__h##NAME(a.x, b.x) ? 0xffff : 0) | (__h##NAME(a.y, b.y) ? 0xffff0000 : 0); \
  }

CW_COMPARISON(eq, a == b)
CW_COMPARISON(ne, a<b || a> b)
CW_COMPARISON(lt, a < b)
CW_COMPARISON(le, a <= b)
CW_COMPARISON(gt, a > b)
CW_COMPARISON(ge, a >= b)
CW_COMPARISON(equ, !(a < b || a > b))  // NOLINT(readability-simplify-boolean-expr): NaN needs this form.
CW_COMPARISON(neu, a != b)
CW_COMPARISON(ltu, !(a >= b))
CW_COMPARISON(leu, !(a > b))
CW_COMPARISON(gtu, !(a <= b))
CW_COMPARISON(geu, !(a < b))

CW_HOST_DEVICE_API bool __hisnan(CW_SCALAR x) { return __hneu(x, x); }
CW_HOST_DEVICE_API CW_PAIR __hisnan2(CW_PAIR x) { return __hneu2(x, x); }
CW_HOST_DEVICE_API int __hisinf(CW_SCALAR x) {
  const float value = CW_FORMAT::value(x);
  return (value == HUGE_VALF) - (value == -HUGE_VALF);
}

#undef CW_TRUTHS
#undef CW_COMPARISON
