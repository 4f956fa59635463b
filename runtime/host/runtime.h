// CUDA's runtime API, with CUDA's meaning, under the prefix cw. It is valid C, and C++11.
#pragma once
#define CW_RUNTIME_H
#define CW_RUNTIME_VERSION 13000

#include <stdlib.h>

#ifdef __cplusplus
// Programs may include cuda_runtime_api.h inside extern "C".
extern "C++" {
#endif

#include "api/devices.h"
#include "api/execution.h"
#include "api/memory.h"

#ifdef __cplusplus
#include "api/overloads.h"
}
#endif

// Last, since it may make macros of the functions' names.
#include "api/default_stream.h"
