// Atomic functions, each for the device, the block (NAME_block) and the system (NAME_system).
#pragma once

#include "../vector_types.h"

#define __CW_SCOPED(HEAD, NAME, ...) \
  HEAD NAME(__VA_ARGS__);            \
  HEAD NAME##_block(__VA_ARGS__);    \
  HEAD NAME##_system(__VA_ARGS__);
#define __CW_ATOMIC(NAME, T) __CW_SCOPED(__device__ T, NAME, T*, T)
#define __CW_ATOMIC_32(NAME) __CW_ATOMIC(NAME, int) __CW_ATOMIC(NAME, unsigned)
#define __CW_ATOMIC_INTEGERS(NAME) \
  __CW_ATOMIC_32(NAME)             \
  __CW_ATOMIC(NAME, long long)     \
  __CW_ATOMIC(NAME, unsigned long long)
#define __CW_ATOMIC_CAS(T) __CW_SCOPED(__device__ T, atomicCAS, T*, T, T)

__CW_ATOMIC_32(atomicAdd)
__CW_ATOMIC(atomicAdd, unsigned long long)
__CW_ATOMIC(atomicAdd, float)
__CW_ATOMIC(atomicAdd, double)
// Templates, because code older than these overloads often defines its own, which must then win.
__CW_SCOPED(template <class = void> __device__ float2, atomicAdd, float2*, float2)
__CW_SCOPED(template <class = void> __device__ float4, atomicAdd, float4*, float4)
__CW_ATOMIC_32(atomicSub)
__CW_ATOMIC_32(atomicExch)
__CW_ATOMIC(atomicExch, unsigned long long)
__CW_ATOMIC(atomicExch, float)
__CW_ATOMIC(atomicInc, unsigned)
__CW_ATOMIC(atomicDec, unsigned)
__CW_ATOMIC_INTEGERS(atomicMin)
__CW_ATOMIC_INTEGERS(atomicMax)
__CW_ATOMIC_INTEGERS(atomicAnd)
__CW_ATOMIC_INTEGERS(atomicOr)
__CW_ATOMIC_INTEGERS(atomicXor)
__CW_ATOMIC_CAS(int)
__CW_ATOMIC_CAS(unsigned)
__CW_ATOMIC_CAS(unsigned long long)
__device__ unsigned short atomicCAS(unsigned short*, unsigned short, unsigned short);

// nvcc's built-in atomics, which take a memory order and a scope.
enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

#define __CW_VALUE __remove_cv(T)
#define __CW_ORDERED(RESULT, NAME, ...)                                      \
  template <class T>                                                         \
  __device__ RESULT __nv_atomic_##NAME(T* address, ##__VA_ARGS__, int order, \
                                       int scope = __NV_THREAD_SCOPE_SYSTEM);
#define __CW_ORDERED_UPDATE(NAME)                    \
  __CW_ORDERED(__CW_VALUE, fetch_##NAME, __CW_VALUE) \
  __CW_ORDERED(void, NAME, __CW_VALUE)

__CW_ORDERED(__CW_VALUE, load_n)
__CW_ORDERED(void, load, __CW_VALUE* result)
__CW_ORDERED(void, store_n, __CW_VALUE)
__CW_ORDERED(void, store, __CW_VALUE*)
__CW_ORDERED(__CW_VALUE, exchange_n, __CW_VALUE)
__CW_ORDERED(void, exchange, __CW_VALUE*, __CW_VALUE* result)
__CW_ORDERED(bool, compare_exchange_n, __CW_VALUE* expected, __CW_VALUE, bool weak, int success_order)
__CW_ORDERED(bool, compare_exchange, __CW_VALUE* expected, __CW_VALUE*, bool weak, int success_order)
__CW_ORDERED_UPDATE(add)
__CW_ORDERED_UPDATE(sub)
__CW_ORDERED_UPDATE(min)
__CW_ORDERED_UPDATE(max)
__CW_ORDERED_UPDATE(and)
__CW_ORDERED_UPDATE(or)
__CW_ORDERED_UPDATE(xor)
__device__ void __nv_atomic_thread_fence(int order, int scope = __NV_THREAD_SCOPE_SYSTEM);
