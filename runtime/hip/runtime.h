// Stands for cuda_runtime.h, and for the standard headers that nvcc includes in every .cu file.
#pragma once
#define CW_RUNTIME_H
#define CW_RUNTIME_VERSION CW_CUDA_RELEASE

#ifdef __cplusplus
// Programs may include cuda_runtime_api.h inside extern "C".
extern "C++" {
#include <utility>

#include "types.h"
}
#else
#include "types.h"
#endif

#ifdef __HIP__
#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include <cmath>
#include <cstdlib>
#include <new>
#endif
