// Tells the recorder where each <<<...>>> is written. Both compilers turn that into a call of a function that
// they find by name, so a declaration with two more default arguments is all that it takes.
#pragma once

#if defined(__HIP__)

// Clang calls the one that was declared last. This follows hip_runtime.h.
extern "C" hipError_t cw_recorder_configure(dim3, dim3, size_t, hipStream_t, const char*, unsigned);
extern "C++" {
static inline hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes = 0,
                                                    hipStream_t stream = nullptr,
                                                    const char* file = __builtin_FILE(),
                                                    unsigned line = __builtin_LINE()) {
  return cw_recorder_configure(grid, block, shared_bytes, stream, file, line);
}
}

#elif defined(__CUDACC__)

// nvcc would find the two ambiguous, so this comes before cuda_runtime.h and renames the toolkit's.
#define __cudaPushCallConfiguration cw_unused_configuration
#include <cuda_runtime.h>
#undef __cudaPushCallConfiguration

extern "C" unsigned cw_recorder_configure(dim3, dim3, size_t, cudaStream_t, const char*, unsigned);
static __host__ __device__ inline unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block,
                                                                       size_t shared_bytes = 0,
                                                                       cudaStream_t stream = 0,
                                                                       const char* file = __builtin_FILE(),
                                                                       unsigned line = __builtin_LINE()) {
#ifdef __CUDA_ARCH__
  return 0;
#else
  return cw_recorder_configure(grid, block, shared_bytes, stream, file, line);
#endif
}

#endif
