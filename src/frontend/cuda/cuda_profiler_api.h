// Starts and stops the profiler's collection.
#pragma once

#include "driver_types.h"

CW_BEGIN_C

cudaError_t cudaProfilerStart(void);
cudaError_t cudaProfilerStop(void);

CW_END_C
