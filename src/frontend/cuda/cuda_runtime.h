// The runtime API for C++, and all that nvcc gives a .cu file without an #include.
#pragma once
#define __CUDA_RUNTIME_H__

#include "cuda_runtime_api.h"
#include "vector_functions.h"

#ifdef __cplusplus
#include <utility>

#include "detail/runtime_templates.h"
#endif

#ifdef __CUDACC__
#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include <cmath>
#include <cstdlib>
#include <new>

// Clang turns <<<...>>> into a call of one of these.
extern "C" cudaError_t cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = 0);

__device__ void cudaGridDependencySynchronize();
__device__ void cudaTriggerProgrammaticLaunchCompletion();

#include "detail/device_api.h"
#include "detail/surface_functions.h"
#include "detail/texture_functions.h"
#include "detail/warp_api.h"
#endif
