// A 16-bit format's scalar and pair, as CUDA defines them. Part of api.h.

#define CW_CONVERTS_TO(INTEGER)                                                      \
  CW_HOST_DEVICE operator INTEGER() const {                                          \
    return crosswarp::numeric::to_integer<INTEGER>(float(CW_ENCODING::decode(__x))); \
  }
#define CW_CONVERTS_FROM(NUMBER) \
  CW_HOST_DEVICE CW_SCALAR(NUMBER x) : __x(CW_ENCODING::encode(x)) {}
#define CW_CONVERTS(INTEGER) CW_CONVERTS_FROM(INTEGER) CW_CONVERTS_TO(INTEGER)
#define CW_ASSIGNS(RELATION, TYPE, QUALIFIERS, MEMBER)                               \
  template <class Source, std::enable_if_t<RELATION<TYPE, Source>::value, int> = 0>  \
  CW_HOST_DEVICE volatile CW_SCALAR& operator=(QUALIFIERS Source& source) volatile { \
    __x = source.MEMBER;                                                             \
    return *this;                                                                    \
  }

struct CW_SCALAR {
  CW_SCALAR() = default;
  CW_HOST_DEVICE constexpr CW_SCALAR(const CW_SCALAR_RAW& raw) : __x(raw.x) {}
  CW_HOST_DEVICE constexpr CW_SCALAR(unsigned short bits, crosswarp::numeric::AsBits) : __x(bits) {}
  CW_HOST_DEVICE operator CW_SCALAR_RAW() const { return {__x}; }
  CW_HOST_DEVICE operator CW_SCALAR_RAW() const volatile { return {__x}; }

  // Templates, so that nothing converts to fit them, and so that the copy assignment stays trivial.
  CW_ASSIGNS(std::is_base_of, CW_SCALAR_RAW, const, x)
  CW_ASSIGNS(std::is_base_of, CW_SCALAR_RAW, const volatile, x)
  CW_ASSIGNS(std::is_same, CW_SCALAR, const, __x)
  CW_ASSIGNS(std::is_same, CW_SCALAR, const volatile, __x)

#ifndef CW_NO_CONVERSIONS
  template <class Other, std::enable_if_t<std::is_same<Other, CW_OTHER>::value, int> = 0>
  CW_HOST_DEVICE explicit CW_SCALAR(Other x) : CW_SCALAR(float(x)) {}

  CW_CONVERTS_FROM(float)
  CW_CONVERTS_FROM(double)
  CW_CONVERTS(short)
  CW_CONVERTS(unsigned short)
  CW_CONVERTS(int)
  CW_CONVERTS(unsigned)
  CW_CONVERTS(long)
  CW_CONVERTS(unsigned long)
  CW_CONVERTS(long long)
  CW_CONVERTS(unsigned long long)
  CW_CONVERTS_TO(char)
  CW_CONVERTS_TO(signed char)
  CW_CONVERTS_TO(unsigned char)
  CW_HOST_DEVICE constexpr operator bool() const { return (__x & 0x7fff) != 0; }
  CW_HOST_DEVICE operator float() const { return CW_ENCODING::decode(__x); }
#ifdef __HIP_PLATFORM_AMD__
  // This is how HIP's __half is constructed from another type.
  CW_HOST_DEVICE operator _Float16() const { return CW_ENCODING::decode(__x); }
#endif
#endif

  unsigned short __x;
};

struct alignas(4) CW_PAIR {
  CW_SCALAR x, y;

  CW_PAIR() = default;
  CW_HOST_DEVICE constexpr CW_PAIR(const CW_SCALAR& low, const CW_SCALAR& high) : x(low), y(high) {}
  CW_HOST_DEVICE CW_PAIR(const CW_PAIR_RAW& raw) : x(CW_SCALAR_RAW{raw.x}), y(CW_SCALAR_RAW{raw.y}) {}
  CW_HOST_DEVICE operator CW_PAIR_RAW() const { return {x.__x, y.__x}; }
};

#undef CW_CONVERTS_TO
#undef CW_CONVERTS_FROM
#undef CW_CONVERTS
#undef CW_ASSIGNS
