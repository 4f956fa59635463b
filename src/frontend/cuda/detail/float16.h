// The types and functions that half and bfloat16 have alike. Included once for each, with these defined:
//
//   __CW_SCALAR, __CW_PAIR, __CW_SCALAR_RAW, __CW_PAIR_RAW   the format's types
//   __CW_OTHER                                               the other format's scalar
//   __CW_NAMED(BEFORE, AFTER)                                a name with the format's name in it
//   __CW_NO_CONVERSIONS, __CW_NO_{SCALAR,PAIR}_OPERATORS     optional

#define __CW_CONVERTS(T)              \
  __host__ __device__ __CW_SCALAR(T); \
  __host__ __device__ operator T() const;
#define __CW_CONVERTS_AND_ASSIGNS(T) __CW_CONVERTS(T) __host__ __device__ __CW_SCALAR& operator=(T);

struct __align__(2) __CW_SCALAR {
  __CW_SCALAR() = default;
  __host__ __device__ constexpr __CW_SCALAR(const __CW_SCALAR_RAW& raw) : __x(raw.x) {}
  __host__ __device__ __CW_SCALAR& operator=(const __CW_SCALAR_RAW&);
  __host__ __device__ volatile __CW_SCALAR& operator=(const __CW_SCALAR_RAW&) volatile;
  __host__ __device__ volatile __CW_SCALAR& operator=(const volatile __CW_SCALAR_RAW&) volatile;
  __host__ __device__ operator __CW_SCALAR_RAW() const;
  __host__ __device__ operator __CW_SCALAR_RAW() const volatile;

#ifndef __CW_NO_CONVERSIONS
  __host__ __device__ explicit __CW_SCALAR(__CW_OTHER);
  __host__ __device__ __CW_SCALAR(double);
  __host__ __device__ __CW_SCALAR& operator=(double);
  __CW_CONVERTS_AND_ASSIGNS(float)
  __CW_CONVERTS_AND_ASSIGNS(short)
  __CW_CONVERTS_AND_ASSIGNS(unsigned short)
  __CW_CONVERTS_AND_ASSIGNS(int)
  __CW_CONVERTS_AND_ASSIGNS(unsigned)
  __CW_CONVERTS_AND_ASSIGNS(long long)
  __CW_CONVERTS_AND_ASSIGNS(unsigned long long)
  __CW_CONVERTS(long)
  __CW_CONVERTS(unsigned long)
  __host__ __device__ operator char() const;
  __host__ __device__ operator signed char() const;
  __host__ __device__ operator unsigned char() const;
  __host__ __device__ constexpr operator bool() const { return (__x & 0x7fff) != 0; }
#endif

 protected:
  unsigned short __x;
};

struct __align__(4) __CW_PAIR {
  __CW_SCALAR x, y;

  __CW_PAIR() = default;
  __host__ __device__ constexpr __CW_PAIR(const __CW_SCALAR& lo, const __CW_SCALAR& hi) : x(lo), y(hi) {}
  __host__ __device__ __CW_PAIR(const __CW_PAIR_RAW&);
  __host__ __device__ operator __CW_PAIR_RAW() const;
};

#define __CW_ARITHMETIC_OPERATOR(T, OP)                  \
  __host__ __device__ T operator OP(const T&, const T&); \
  __host__ __device__ T& operator OP##=(T&, const T&);
#define __CW_SIGN_OPERATORS(T, OP)             \
  __host__ __device__ T operator OP(const T&); \
  __host__ __device__ T& operator OP##OP(T&);  \
  __host__ __device__ T operator OP##OP(T&, int);
#define __CW_OPERATORS(T)                                  \
  __CW_ARITHMETIC_OPERATOR(T, +)                           \
  __CW_ARITHMETIC_OPERATOR(T, -)                           \
  __CW_ARITHMETIC_OPERATOR(T, *)                           \
  __CW_ARITHMETIC_OPERATOR(T, /)                           \
  __CW_SIGN_OPERATORS(T, +)                                \
  __CW_SIGN_OPERATORS(T, -)                                \
  __host__ __device__ bool operator==(const T&, const T&); \
  __host__ __device__ bool operator!=(const T&, const T&); \
  __host__ __device__ bool operator<(const T&, const T&);  \
  __host__ __device__ bool operator>(const T&, const T&);  \
  __host__ __device__ bool operator<=(const T&, const T&); \
  __host__ __device__ bool operator>=(const T&, const T&);
#ifndef __CW_NO_SCALAR_OPERATORS
__CW_OPERATORS(__CW_SCALAR)
#endif
#ifndef __CW_NO_PAIR_OPERATORS
__CW_OPERATORS(__CW_PAIR)
#endif

// Conversions.
#define __CW_FROM(PREFIX, T)                                  \
  __host__ __device__ __CW_SCALAR __CW_NAMED(PREFIX, _rn)(T); \
  __host__ __device__ __CW_SCALAR __CW_NAMED(PREFIX, _rz)(T); \
  __host__ __device__ __CW_SCALAR __CW_NAMED(PREFIX, _ru)(T); \
  __host__ __device__ __CW_SCALAR __CW_NAMED(PREFIX, _rd)(T);
#define __CW_INTEGER(NAME, T)                                      \
  __CW_FROM(__##NAME##2, T)                                        \
  __host__ __device__ T __CW_NAMED(__, 2##NAME##_rz)(__CW_SCALAR); \
  __device__ T __CW_NAMED(__, 2##NAME##_rn)(__CW_SCALAR);          \
  __device__ T __CW_NAMED(__, 2##NAME##_ru)(__CW_SCALAR);          \
  __device__ T __CW_NAMED(__, 2##NAME##_rd)(__CW_SCALAR);
__CW_FROM(__float2, float)
__CW_INTEGER(short, short)
__CW_INTEGER(ushort, unsigned short)
__CW_INTEGER(int, int)
__CW_INTEGER(uint, unsigned)
__CW_INTEGER(ll, long long)
__CW_INTEGER(ull, unsigned long long)
__host__ __device__ signed char __CW_NAMED(__, 2char_rz)(__CW_SCALAR);
__host__ __device__ unsigned char __CW_NAMED(__, 2uchar_rz)(__CW_SCALAR);
__host__ __device__ __CW_SCALAR __CW_NAMED(__double2, )(double);
__host__ __device__ __CW_SCALAR __CW_NAMED(__float2, )(float);
__host__ __device__ float __CW_NAMED(__, 2float)(__CW_SCALAR);
__host__ __device__ short __CW_NAMED(__, _as_short)(__CW_SCALAR);
__host__ __device__ unsigned short __CW_NAMED(__, _as_ushort)(__CW_SCALAR);
__host__ __device__ __CW_SCALAR __CW_NAMED(__short_as_, )(short);
__host__ __device__ __CW_SCALAR __CW_NAMED(__ushort_as_, )(unsigned short);

// Packing and unpacking.
__host__ __device__ __CW_PAIR __CW_NAMED(make_, 2)(__CW_SCALAR, __CW_SCALAR);
__host__ __device__ __CW_PAIR __CW_NAMED(__halves2, 2)(__CW_SCALAR, __CW_SCALAR);
__host__ __device__ __CW_PAIR __CW_NAMED(__float2, 2_rn)(float);
__host__ __device__ __CW_PAIR __CW_NAMED(__floats2, 2_rn)(float, float);
__host__ __device__ __CW_PAIR __CW_NAMED(__float22, 2_rn)(float2);
__host__ __device__ float2 __CW_NAMED(__, 22float2)(__CW_PAIR);
__host__ __device__ __CW_PAIR __lowhigh2highlow(__CW_PAIR);
#define __CW_PART(PART)                                                 \
  __host__ __device__ float __##PART##2float(__CW_PAIR);                \
  __host__ __device__ __CW_SCALAR __CW_NAMED(__##PART##2, )(__CW_PAIR); \
  __host__ __device__ __CW_PAIR __CW_NAMED(__##PART##2, 2)(__CW_PAIR);  \
  __host__ __device__ __CW_PAIR __CW_NAMED(__##PART##s2, 2)(__CW_PAIR, __CW_PAIR);
__CW_PART(low)
__CW_PART(high)

// Arithmetic.
#define __CW_BOTH(NAME, SUFFIX)                                           \
  __host__ __device__ __CW_SCALAR NAME##SUFFIX(__CW_SCALAR, __CW_SCALAR); \
  __host__ __device__ __CW_PAIR NAME##2##SUFFIX(__CW_PAIR, __CW_PAIR);
#define __CW_BASIC(NAME) __CW_BOTH(NAME, ) __CW_BOTH(NAME, _rn) __CW_BOTH(NAME, _sat)
__CW_BASIC(__hadd)
__CW_BASIC(__hsub)
__CW_BASIC(__hmul)
__CW_BOTH(__hmax, )
__CW_BOTH(__hmin, )
__CW_BOTH(__hmax, _nan)
__CW_BOTH(__hmin, _nan)
__host__ __device__ __CW_SCALAR __hdiv(__CW_SCALAR, __CW_SCALAR);
__host__ __device__ __CW_PAIR __h2div(__CW_PAIR, __CW_PAIR);
__host__ __device__ __CW_SCALAR __habs(__CW_SCALAR);
__host__ __device__ __CW_PAIR __habs2(__CW_PAIR);
__host__ __device__ __CW_SCALAR __hneg(__CW_SCALAR);
__host__ __device__ __CW_PAIR __hneg2(__CW_PAIR);

// Comparisons. A name that ends in u is also true if either value is NaN.
#define __CW_COMPARISON(NAME)                                       \
  __host__ __device__ bool __h##NAME(__CW_SCALAR, __CW_SCALAR);     \
  __host__ __device__ bool __hb##NAME##2(__CW_PAIR, __CW_PAIR);     \
  __host__ __device__ __CW_PAIR __h##NAME##2(__CW_PAIR, __CW_PAIR); \
  __host__ __device__ unsigned __h##NAME##2_mask(__CW_PAIR, __CW_PAIR);
#define __CW_COMPARISONS(NAME) __CW_COMPARISON(NAME) __CW_COMPARISON(NAME##u)
__CW_COMPARISONS(eq)
__CW_COMPARISONS(ne)
__CW_COMPARISONS(lt)
__CW_COMPARISONS(le)
__CW_COMPARISONS(gt)
__CW_COMPARISONS(ge)
__host__ __device__ int __hisinf(__CW_SCALAR);
__host__ __device__ bool __hisnan(__CW_SCALAR);
__host__ __device__ __CW_PAIR __hisnan2(__CW_PAIR);

#ifdef __CUDACC__
#define __CW_FMA(SUFFIX)                                                        \
  __device__ __CW_SCALAR __hfma##SUFFIX(__CW_SCALAR, __CW_SCALAR, __CW_SCALAR); \
  __device__ __CW_PAIR __hfma2##SUFFIX(__CW_PAIR, __CW_PAIR, __CW_PAIR);
__CW_FMA()
__CW_FMA(_sat)
__CW_FMA(_relu)
__device__ __CW_PAIR __hcmadd(__CW_PAIR, __CW_PAIR, __CW_PAIR);

#define __CW_FUNCTION(NAME)                    \
  __device__ __CW_SCALAR h##NAME(__CW_SCALAR); \
  __device__ __CW_PAIR h2##NAME(__CW_PAIR);
__CW_FUNCTION(ceil)
__CW_FUNCTION(cos)
__CW_FUNCTION(exp)
__CW_FUNCTION(exp10)
__CW_FUNCTION(exp2)
__CW_FUNCTION(floor)
__CW_FUNCTION(log)
__CW_FUNCTION(log10)
__CW_FUNCTION(log2)
__CW_FUNCTION(rcp)
__CW_FUNCTION(rint)
__CW_FUNCTION(rsqrt)
__CW_FUNCTION(sin)
__CW_FUNCTION(sqrt)
__CW_FUNCTION(tanh)
__CW_FUNCTION(tanh_approx)
__CW_FUNCTION(trunc)

__CW_HINTED_ACCESS(__CW_SCALAR)
__CW_HINTED_ACCESS(__CW_PAIR)
__device__ __CW_SCALAR atomicAdd(__CW_SCALAR*, __CW_SCALAR);
__device__ __CW_PAIR atomicAdd(__CW_PAIR*, __CW_PAIR);
#endif

#undef __CW_SCALAR
#undef __CW_SCALAR_RAW
#undef __CW_PAIR
#undef __CW_PAIR_RAW
#undef __CW_OTHER
#undef __CW_NAMED
#undef __CW_NO_CONVERSIONS
#undef __CW_NO_SCALAR_OPERATORS
#undef __CW_NO_PAIR_OPERATORS
