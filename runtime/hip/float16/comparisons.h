// A 16-bit format's comparisons. Those that end in u also hold if either value is NaN. Part of api.h.

#define CW_TRUTHS(LOW, HIGH) CW_NAMED(__floats2, 2_rn)(LOW, HIGH)
#define CW_COMPARISON(NAME, CONDITION)                                                  \
  CW_FLOAT16_FUNCTION bool __h##NAME(CW_SCALAR first, CW_SCALAR second) CW_PREFER {     \
    const auto a = CW_FORMAT::value(first), b = CW_FORMAT::value(second);               \
    return CONDITION;                                                                   \
  }                                                                                     \
  CW_FLOAT16_FUNCTION bool __hb##NAME##2(CW_PAIR a, CW_PAIR b)CW_PREFER {               \
    return __h##NAME(a.x, b.x) && __h##NAME(a.y, b.y);                                  \
  }                                                                                     \
  CW_FLOAT16_FUNCTION CW_PAIR __h##NAME##2(CW_PAIR a, CW_PAIR b)CW_PREFER {             \
    return CW_TRUTHS(__h##NAME(a.x, b.x), __h##NAME(a.y, b.y));                         \
  }                                                                                     \
  CW_FLOAT16_FUNCTION unsigned __h##NAME##2_mask(CW_PAIR a, CW_PAIR b)CW_PREFER {       \
    return (__h##NAME(a.x, b.x) ? 0xffff : 0) | (__h##NAME(a.y, b.y) ? 0xffff0000 : 0); \
  }

CW_COMPARISON(eq, a == b)
CW_COMPARISON(ne, __builtin_islessgreater(a, b))
CW_COMPARISON(lt, a < b)
CW_COMPARISON(le, a <= b)
CW_COMPARISON(gt, a > b)
CW_COMPARISON(ge, a >= b)
CW_COMPARISON(equ, !__builtin_islessgreater(a, b))
CW_COMPARISON(neu, a != b)
CW_COMPARISON(ltu, !(a >= b))
CW_COMPARISON(leu, !(a > b))
CW_COMPARISON(gtu, !(a <= b))
CW_COMPARISON(geu, !(a < b))

CW_FLOAT16_FUNCTION bool __hisnan(CW_SCALAR x) CW_PREFER { return __hneu(x, x); }
CW_FLOAT16_FUNCTION CW_PAIR __hisnan2(CW_PAIR x) CW_PREFER { return __hneu2(x, x); }
CW_FLOAT16_FUNCTION int __hisinf(CW_SCALAR x) CW_PREFER {
  return __builtin_isinf_sign(float(CW_FORMAT::value(x)));
}

#undef CW_TRUTHS
#undef CW_COMPARISON
