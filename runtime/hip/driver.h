// Stands for cuda.h, the driver API.
#pragma once
#define CW_DRIVER_H
#define CW_DRIVER_VERSION CW_CUDA_RELEASE

// Programs may include cuda.h inside extern "C".
#ifdef __cplusplus
extern "C++" {
#endif

#include "driver/context.h"
#include "driver/copies.h"
#include "driver/memory.h"
#include "host/graph.h"

#ifdef __cplusplus
}
#endif
