// Stands for cuda.h, the driver API.
#pragma once
#define CW_DRIVER_H
#define CW_DRIVER_VERSION CW_CUDA_RELEASE

#include "driver/context.h"
#include "driver/copies.h"
#include "driver/memory.h"
#include "host/graph.h"
