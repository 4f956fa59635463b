// A 16-bit format's conversions, bit casts and packing. Part of api.h.

#define CW_DEFINE(RESULT, NAME, PARAMETERS, ...) \
  CW_HOST_DEVICE_API RESULT NAME PARAMETERS { return __VA_ARGS__; }

CW_DEFINE(CW_SCALAR, CW_NAMED(__float2, ), (float x), CW_FORMAT::nearest(x))
CW_DEFINE(CW_SCALAR, CW_NAMED(__double2, ), (double x), CW_FORMAT::nearest(x))
CW_DEFINE(float, CW_NAMED(__, 2float), (CW_SCALAR x), CW_FORMAT::value(x))

#define CW_FROM(MODE, NAME, NUMBER)                                \
  CW_DEFINE(CW_SCALAR, CW_NAMED(__##NAME##2, _##MODE), (NUMBER x), \
            CW_FORMAT::rounded<crosswarp::numeric::Rounding::MODE>(x))
#define CW_FROM_NUMBER(NAME, NUMBER)                                                  \
  CW_DEFINE(CW_SCALAR, CW_NAMED(__##NAME##2, _rn), (NUMBER x), CW_FORMAT::nearest(x)) \
  CW_EACH_DIRECTION(CW_FROM, NAME, NUMBER)
#define CW_TO(MODE, NAME, INTEGER)                                  \
  CW_DEFINE(INTEGER, CW_NAMED(__, 2##NAME##_##MODE), (CW_SCALAR x), \
            crosswarp::numeric::to_integer<INTEGER>(CW_WHOLE_##MODE(CW_NAMED(__, 2float)(x))))
#define CW_FROM_AND_TO(NAME, INTEGER) \
  CW_FROM_NUMBER(NAME, INTEGER)       \
  CW_EACH_ROUNDING(CW_TO, NAME, INTEGER)

CW_FROM_NUMBER(float, float)
CW_FROM_AND_TO(short, short)
CW_FROM_AND_TO(ushort, unsigned short)
CW_FROM_AND_TO(int, int)
CW_FROM_AND_TO(uint, unsigned)
CW_FROM_AND_TO(ll, long long)
CW_FROM_AND_TO(ull, unsigned long long)
CW_TO(rz, char, signed char)
CW_TO(rz, uchar, unsigned char)

#define CW_BIT_CASTS(NAME, INTEGER)                                               \
  CW_DEFINE(INTEGER, CW_NAMED(__, _as_##NAME), (CW_SCALAR x), CW_FORMAT::bits(x)) \
  CW_DEFINE(CW_SCALAR, CW_NAMED(__##NAME##_as_, ), (INTEGER x), CW_FORMAT::scalar(x))
CW_BIT_CASTS(short, short)
CW_BIT_CASTS(ushort, unsigned short)

CW_DEFINE(CW_PAIR, CW_NAMED(make_, 2), (CW_SCALAR low, CW_SCALAR high), {low, high})
CW_DEFINE(CW_PAIR, CW_NAMED(__halves2, 2), (CW_SCALAR low, CW_SCALAR high), {low, high})
CW_DEFINE(CW_PAIR, CW_NAMED(__floats2, 2_rn), (float low, float high),
          {CW_FORMAT::nearest(low), CW_FORMAT::nearest(high)})
CW_DEFINE(CW_PAIR, CW_NAMED(__float2, 2_rn), (float x), CW_NAMED(__floats2, 2_rn)(x, x))
CW_DEFINE(CW_PAIR, CW_NAMED(__float22, 2_rn), (float2 pair), CW_NAMED(__floats2, 2_rn)(pair.x, pair.y))
CW_DEFINE(float2, CW_NAMED(__, 22float2), (CW_PAIR pair),
          make_float2(CW_FORMAT::value(pair.x), CW_FORMAT::value(pair.y)))
CW_DEFINE(CW_PAIR, __lowhigh2highlow, (CW_PAIR pair), {pair.y, pair.x})

#define CW_PART(PART, MEMBER)                                                              \
  CW_DEFINE(float, __##PART##2float, (CW_PAIR pair), CW_FORMAT::value(pair.MEMBER))        \
  CW_DEFINE(CW_SCALAR, CW_NAMED(__##PART##2, ), (CW_PAIR pair), pair.MEMBER)               \
  CW_DEFINE(CW_PAIR, CW_NAMED(__##PART##2, 2), (CW_PAIR pair), {pair.MEMBER, pair.MEMBER}) \
  CW_DEFINE(CW_PAIR, CW_NAMED(__##PART##s2, 2), (CW_PAIR a, CW_PAIR b), {a.MEMBER, b.MEMBER})
CW_PART(low, x)
CW_PART(high, y)

#undef CW_DEFINE
#undef CW_FROM
#undef CW_FROM_NUMBER
#undef CW_TO
#undef CW_FROM_AND_TO
#undef CW_BIT_CASTS
#undef CW_PART
