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

#include "../portable/float16/functions.h"

#undef CW_MULTIPLY_ADD
#undef CW_ATOMIC_ADD
