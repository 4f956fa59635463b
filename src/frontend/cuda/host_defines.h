// CUDA's execution-space, memory-space and function attributes. Outside .cu files most expand to nothing.
#pragma once
#define __HOST_DEFINES_H__

#ifdef __CUDACC__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
// Clang's CUDA mode has no managed variables, and lets host code name a device variable.
#define __managed__ __attribute__((device, annotate("managed")))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __launch_bounds__(...)
#endif

// __noinline__ is a keyword in Clang's CUDA mode.
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __attribute__((aligned(bytes)))
#define __inline_hint__
#define __grid_constant__
#define __maxnreg__(count)
#define __cluster_dims__(...)
#define __device_builtin__
#define __cudart_builtin__

#define CUDARTAPI
#define CUDART_CB
