// Starts and stops the profiler's collection, through the driver API.
#pragma once

#include "cuda.h"

CW_BEGIN_C

CUresult cuProfilerStart(void);
CUresult cuProfilerStop(void);

CW_END_C
