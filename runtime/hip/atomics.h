// The atomic functions that HIP lacks: those of block scope, and some overloads.
#pragma once

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

#include "config.h"

#define CW_ATOMIC(NAME, TYPE, OPERATION, SCOPE)                                                    \
  __device__ __forceinline__ TYPE NAME(TYPE* address, TYPE value) CW_PREFER {                      \
    return __hip_atomic_##OPERATION(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_##SCOPE); \
  }
#define CW_BLOCK_ATOMIC(NAME, TYPE, OPERATION) CW_ATOMIC(NAME##_block, TYPE, OPERATION, WORKGROUP)
#define CW_BLOCK_ATOMICS(NAME, OPERATION)    \
  CW_BLOCK_ATOMIC(NAME, int, OPERATION)      \
  CW_BLOCK_ATOMIC(NAME, unsigned, OPERATION) \
  CW_BLOCK_ATOMIC(NAME, unsigned long long, OPERATION)
#define CW_BITWISE_ATOMICS(NAME, OPERATION)    \
  CW_BLOCK_ATOMICS(NAME, OPERATION)            \
  CW_BLOCK_ATOMIC(NAME, long long, OPERATION)  \
  CW_ATOMIC(NAME, long long, OPERATION, AGENT) \
  CW_ATOMIC(NAME##_system, long long, OPERATION, SYSTEM)

CW_BLOCK_ATOMICS(atomicAdd, fetch_add)
CW_BLOCK_ATOMIC(atomicAdd, float, fetch_add)
CW_BLOCK_ATOMIC(atomicAdd, double, fetch_add)
CW_BLOCK_ATOMIC(atomicSub, int, fetch_sub)
CW_BLOCK_ATOMIC(atomicSub, unsigned, fetch_sub)
CW_BLOCK_ATOMICS(atomicExch, exchange)
CW_BLOCK_ATOMIC(atomicExch, float, exchange)
CW_BLOCK_ATOMICS(atomicMin, fetch_min)
CW_BLOCK_ATOMIC(atomicMin, long long, fetch_min)
CW_BLOCK_ATOMICS(atomicMax, fetch_max)
CW_BLOCK_ATOMIC(atomicMax, long long, fetch_max)
CW_BITWISE_ATOMICS(atomicAnd, fetch_and)
CW_BITWISE_ATOMICS(atomicOr, fetch_or)
CW_BITWISE_ATOMICS(atomicXor, fetch_xor)

#define CW_ATOMIC_CAS(NAME, TYPE, SCOPE)                                                                \
  __device__ __forceinline__ TYPE NAME(TYPE* address, TYPE expected, TYPE value) CW_PREFER {            \
    __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED, \
                                         __HIP_MEMORY_SCOPE_##SCOPE);                                   \
    return expected;                                                                                    \
  }
CW_ATOMIC_CAS(atomicCAS, unsigned short, AGENT)
CW_ATOMIC_CAS(atomicCAS_block, int, WORKGROUP)
CW_ATOMIC_CAS(atomicCAS_block, unsigned, WORKGROUP)
CW_ATOMIC_CAS(atomicCAS_block, unsigned long long, WORKGROUP)

#define CW_ATOMIC_COUNTER(NAME, OPERATION, SCOPE)                                         \
  __device__ __forceinline__ unsigned NAME(unsigned* address, unsigned limit) CW_PREFER { \
    return __builtin_amdgcn_atomic_##OPERATION(address, limit, __ATOMIC_RELAXED, SCOPE);  \
  }
CW_ATOMIC_COUNTER(atomicInc_block, inc32, "workgroup")
CW_ATOMIC_COUNTER(atomicInc_system, inc32, "")
CW_ATOMIC_COUNTER(atomicDec_block, dec32, "workgroup")
CW_ATOMIC_COUNTER(atomicDec_system, dec32, "")

// As in CUDA, each element is added atomically, but not the vector as a whole. These are templates so that
// the overloads that older programs define for themselves win.
#define CW_VECTOR_ATOMICS(NAME)                                                                            \
  template <class = void>                                                                                  \
  __device__ __forceinline__ float2 NAME(float2* address, float2 value) {                                  \
    return make_float2(NAME(&address->x, value.x), NAME(&address->y, value.y));                            \
  }                                                                                                        \
  template <class = void>                                                                                  \
  __device__ __forceinline__ float4 NAME(float4* address, float4 value) {                                  \
    return make_float4(NAME(&address->x, value.x), NAME(&address->y, value.y), NAME(&address->z, value.z), \
                       NAME(&address->w, value.w));                                                        \
  }
CW_VECTOR_ATOMICS(atomicAdd)
CW_VECTOR_ATOMICS(atomicAdd_block)
CW_VECTOR_ATOMICS(atomicAdd_system)

#undef CW_ATOMIC
#undef CW_BLOCK_ATOMIC
#undef CW_BLOCK_ATOMICS
#undef CW_BITWISE_ATOMICS
#undef CW_ATOMIC_CAS
#undef CW_ATOMIC_COUNTER
#undef CW_VECTOR_ATOMICS
#endif
