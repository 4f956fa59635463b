// Names the runtime API's objects on a profiler's timeline.
#pragma once

#include "../driver_types.h"
#include "nvToolsExt.h"

CW_BEGIN_C

void nvtxNameCudaDeviceA(int, const char*);
void nvtxNameCudaStreamA(cudaStream_t, const char*);
void nvtxNameCudaEventA(cudaEvent_t, const char*);

CW_END_C

#define nvtxNameCudaDevice nvtxNameCudaDeviceA
#define nvtxNameCudaStream nvtxNameCudaStreamA
#define nvtxNameCudaEvent nvtxNameCudaEventA
