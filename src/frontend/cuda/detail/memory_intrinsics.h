// Loads and stores with cache hints, fences, clocks, and the functions that pause or stop a thread.
#pragma once

#include "../vector_types.h"

#define __CW_HINTED_ACCESS(T)    \
  __device__ T __ldg(const T*);  \
  __device__ T __ldca(const T*); \
  __device__ T __ldcg(const T*); \
  __device__ T __ldcs(const T*); \
  __device__ T __ldcv(const T*); \
  __device__ T __ldlu(const T*); \
  __device__ void __stcg(T*, T); \
  __device__ void __stcs(T*, T); \
  __device__ void __stwb(T*, T); \
  __device__ void __stwt(T*, T);

__CW_HINTED_ACCESS(char)
__CW_HINTED_ACCESS(signed char)
__CW_HINTED_ACCESS(unsigned char)
__CW_HINTED_ACCESS(short)
__CW_HINTED_ACCESS(unsigned short)
__CW_HINTED_ACCESS(int)
__CW_HINTED_ACCESS(unsigned)
__CW_HINTED_ACCESS(long)
__CW_HINTED_ACCESS(unsigned long)
__CW_HINTED_ACCESS(long long)
__CW_HINTED_ACCESS(unsigned long long)
__CW_HINTED_ACCESS(float)
__CW_HINTED_ACCESS(double)
__CW_HINTED_ACCESS(char2)
__CW_HINTED_ACCESS(char4)
__CW_HINTED_ACCESS(uchar2)
__CW_HINTED_ACCESS(uchar4)
__CW_HINTED_ACCESS(short2)
__CW_HINTED_ACCESS(short4)
__CW_HINTED_ACCESS(ushort2)
__CW_HINTED_ACCESS(ushort4)
__CW_HINTED_ACCESS(int2)
__CW_HINTED_ACCESS(int4)
__CW_HINTED_ACCESS(uint2)
__CW_HINTED_ACCESS(uint4)
__CW_HINTED_ACCESS(longlong2)
__CW_HINTED_ACCESS(ulonglong2)
__CW_HINTED_ACCESS(float2)
__CW_HINTED_ACCESS(float4)
__CW_HINTED_ACCESS(double2)

__device__ void __threadfence();
__device__ void __threadfence_block();
__device__ void __threadfence_system();

__device__ long long clock64();
__device__ void __nanosleep(unsigned nanoseconds);
__device__ void __trap() __attribute__((noreturn));
__device__ void __brkpt();
__device__ void __prof_trigger(int counter);
__device__ void* __nv_aligned_device_malloc(__SIZE_TYPE__ size, __SIZE_TYPE__ alignment);
