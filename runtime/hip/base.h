// HIP's own declarations, and the attributes of CUDA that HIP lacks.
#pragma once
#define CW_BASE_H

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define HIP_API_PER_THREAD_DEFAULT_STREAM
#endif

#include <hip/hip_runtime.h>

#include "config.h"
#include "layout.h"

#ifdef CW_RECORDER
#include "recorder/include/cw_launch_site.h"
#endif

#define CW_API
#define CW_CALLBACK

// Adds a signature to one of HIP's functions, in C as well as in C++.
#ifdef __cplusplus
#define CW_OVERLOAD static inline
#define CW_DEFAULT(value) = value
#else
#define CW_OVERLOAD static inline __attribute__((overloadable))
#define CW_DEFAULT(value)
#endif

#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
#define __builtin_align__(bytes) __attribute__((aligned(bytes)))
#ifndef __managed__
#define __managed__
#endif

// Hints to NVIDIA's compiler.
#define __inline_hint__
#define __grid_constant__
#define __maxnreg__(count)
#define __device_builtin__
#define __cudart_builtin__

// HIP's __launch_bounds__ splits its arguments at a template's commas, rejects a third, and reads the second
// as wavefronts for each SIMD unit where CUDA means blocks for each multiprocessor.
#undef __launch_bounds__
#ifdef __HIP__
namespace crosswarp {

constexpr unsigned max_block_size(long long threads, long long = 0, long long = 0) {
  return threads < 1 || threads > 1024 ? 1024 : threads;
}

constexpr unsigned min_wavefronts(long long threads, long long blocks = 0, long long = 0) {
  constexpr int lanes_of_compute_unit = 4 * 64;
  const long long wavefronts = threads * blocks / lanes_of_compute_unit;
  return wavefronts < 1 ? 1 : wavefronts;
}

}  // namespace crosswarp

#define __launch_bounds__(...)                                                             \
  __attribute__((amdgpu_flat_work_group_size(1, ::crosswarp::max_block_size(__VA_ARGS__)), \
                 amdgpu_waves_per_eu(::crosswarp::min_wavefronts(__VA_ARGS__))))
#else
#define __launch_bounds__(...)
#endif
