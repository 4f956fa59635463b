// What only device code can do with a 16-bit format. Part of api.h.

// HIP's two-argument math templates ask this of their arguments, and cannot even decline a type that converts
// to several numbers: without it, max(half, half) is an error although the program defines that overload.
#ifdef __CLANG_HIP_CMATH_H__
template <>
struct __hip::__numeric_type<CW_SCALAR> {
  static const bool value = false;
};
#endif

#define CW_MULTIPLY_ADD(TYPE, COUNT)                                                               \
  __device__ __forceinline__ TYPE __hfma##COUNT(TYPE a, TYPE b, TYPE c) CW_PREFER {                \
    return CW_FORMAT::nearest(                                                                     \
        CW_ENCODING::multiply_add(CW_FORMAT::value(a), CW_FORMAT::value(b), CW_FORMAT::value(c))); \
  }                                                                                                \
  __device__ __forceinline__ TYPE __hfma##COUNT##_sat(TYPE a, TYPE b, TYPE c) CW_PREFER {          \
    return crosswarp::float16::saturated(__hfma##COUNT(a, b, c));                                  \
  }                                                                                                \
  __device__ __forceinline__ TYPE __hfma##COUNT##_relu(TYPE a, TYPE b, TYPE c) CW_PREFER {         \
    return __hmax##COUNT##_nan(__hfma##COUNT(a, b, c), crosswarp::numeric::from_bits<TYPE>(0));    \
  }
CW_MULTIPLY_ADD(CW_SCALAR, )
CW_MULTIPLY_ADD(CW_PAIR, 2)

// a * b + c, as complex numbers.
__device__ __forceinline__ CW_PAIR __hcmadd(CW_PAIR a, CW_PAIR b, CW_PAIR c) CW_PREFER {
  return __hfma2({__hneg(a.y), a.y}, {b.y, b.x}, __hfma2({a.x, a.x}, b, c));
}

#define CW_ATOMIC_ADD(TYPE, ADD)                                                                      \
  __device__ __forceinline__ TYPE atomicAdd(TYPE* address, TYPE value) CW_PREFER {                    \
    using namespace crosswarp::numeric;                                                               \
    auto* word = reinterpret_cast<Bits<TYPE>*>(address);                                              \
    auto old = __hip_atomic_load(word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);                   \
    while (!__hip_atomic_compare_exchange_weak(word, &old, bits_of(ADD(from_bits<TYPE>(old), value)), \
                                               __ATOMIC_RELAXED, __ATOMIC_RELAXED,                    \
                                               __HIP_MEMORY_SCOPE_AGENT)) {                           \
    }                                                                                                 \
    return from_bits<TYPE>(old);                                                                      \
  }
CW_ATOMIC_ADD(CW_SCALAR, __hadd_rn)
CW_ATOMIC_ADD(CW_PAIR, __hadd2_rn)

__device__ __forceinline__ CW_SCALAR __ldg(const CW_SCALAR* address) CW_PREFER { return *address; }
__device__ __forceinline__ CW_PAIR __ldg(const CW_PAIR* address) CW_PREFER { return *address; }

// Defines hNAME and h2NAME from an expression in the float x.
#define CW_MATH(NAME, VALUE)                                                   \
  __device__ __forceinline__ CW_SCALAR h##NAME(CW_SCALAR argument) CW_PREFER { \
    const float x = CW_FORMAT::value(argument);                                \
    return CW_FORMAT::nearest(VALUE);                                          \
  }                                                                            \
  __device__ __forceinline__ CW_PAIR h2##NAME(CW_PAIR pair) CW_PREFER {        \
    return {h##NAME(pair.x), h##NAME(pair.y)};                                 \
  }

CW_MATH(tanh, tanhf(x))
CW_MATH(tanh_approx, tanhf(x))
// For half, HIP has the rest.
#ifdef CW_NEEDS_MATH
CW_MATH(ceil, ceilf(x))
CW_MATH(floor, floorf(x))
CW_MATH(rint, rintf(x))
CW_MATH(trunc, truncf(x))
CW_MATH(cos, cosf(x))
CW_MATH(sin, sinf(x))
CW_MATH(exp, expf(x))
CW_MATH(exp2, exp2f(x))
CW_MATH(exp10, exp10f(x))
CW_MATH(log, logf(x))
CW_MATH(log2, log2f(x))
CW_MATH(log10, log10f(x))
CW_MATH(sqrt, sqrtf(x))
CW_MATH(rsqrt, rsqrtf(x))
CW_MATH(rcp, 1 / x)
#endif

#undef CW_MULTIPLY_ADD
#undef CW_ATOMIC_ADD
#undef CW_MATH
