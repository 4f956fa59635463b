// The functions through which the threads of a warp or of a block work together.
#pragma once

#include "../host_defines.h"

struct __half;
struct __half2;
struct __nv_bfloat16;
struct __nv_bfloat162;

static __device__ const int warpSize = 32;

// Not part of CUDA, so programs may define it: their function then wins over this template.
template <class = void>
__device__ unsigned __laneid();

__device__ unsigned __activemask();
__device__ void __syncwarp(unsigned mask = 0xffffffff);

// Clang knows __syncthreads as a built-in function with C linkage.
extern "C" __device__ void __syncthreads();
__device__ int __syncthreads_count(int predicate);
__device__ int __syncthreads_and(int predicate);
__device__ int __syncthreads_or(int predicate);
__device__ void __barrier_sync(unsigned id);
__device__ void __barrier_sync_count(unsigned id, unsigned count);

__device__ unsigned __ballot_sync(unsigned mask, int predicate);
__device__ int __all_sync(unsigned mask, int predicate);
__device__ int __any_sync(unsigned mask, int predicate);
__device__ int __uni_sync(unsigned mask, int predicate);
__device__ unsigned __ballot(int predicate);
__device__ int __all(int predicate);
__device__ int __any(int predicate);

__device__ int __reduce_add_sync(unsigned mask, int value);
__device__ int __reduce_min_sync(unsigned mask, int value);
__device__ int __reduce_max_sync(unsigned mask, int value);
__device__ unsigned __reduce_add_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_min_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_max_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_and_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_or_sync(unsigned mask, unsigned value);
__device__ unsigned __reduce_xor_sync(unsigned mask, unsigned value);

#define __CW_SHUFFLES(Value)                                                                   \
  __device__ Value __shfl_sync(unsigned mask, Value var, int srcLane, int width = 32);         \
  __device__ Value __shfl_up_sync(unsigned mask, Value var, unsigned delta, int width = 32);   \
  __device__ Value __shfl_down_sync(unsigned mask, Value var, unsigned delta, int width = 32); \
  __device__ Value __shfl_xor_sync(unsigned mask, Value var, int laneMask, int width = 32);    \
  __device__ Value __shfl(Value var, int srcLane, int width = 32);                             \
  __device__ Value __shfl_up(Value var, unsigned delta, int width = 32);                       \
  __device__ Value __shfl_down(Value var, unsigned delta, int width = 32);                     \
  __device__ Value __shfl_xor(Value var, int laneMask, int width = 32);

#define __CW_SHUFFLES_AND_MATCHES(Value)                            \
  __CW_SHUFFLES(Value)                                              \
  __device__ unsigned __match_any_sync(unsigned mask, Value value); \
  __device__ unsigned __match_all_sync(unsigned mask, Value value, int* pred);

__CW_SHUFFLES_AND_MATCHES(int)
__CW_SHUFFLES_AND_MATCHES(unsigned)
__CW_SHUFFLES_AND_MATCHES(long)
__CW_SHUFFLES_AND_MATCHES(unsigned long)
__CW_SHUFFLES_AND_MATCHES(long long)
__CW_SHUFFLES_AND_MATCHES(unsigned long long)
__CW_SHUFFLES_AND_MATCHES(float)
__CW_SHUFFLES_AND_MATCHES(double)
__CW_SHUFFLES(__half)
__CW_SHUFFLES(__half2)
__CW_SHUFFLES(__nv_bfloat16)
__CW_SHUFFLES(__nv_bfloat162)

#undef __CW_SHUFFLES_AND_MATCHES
#undef __CW_SHUFFLES
