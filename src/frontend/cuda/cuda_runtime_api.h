// The runtime API for C.
#pragma once
#define __CUDA_RUNTIME_API_H__
#define CUDART_VERSION 13000
#define __CUDART_API_VERSION CUDART_VERSION

#include <stdlib.h>

#include "detail/runtime_devices.h"
#include "detail/runtime_execution.h"
#include "detail/runtime_graphs.h"
#include "detail/runtime_legacy.h"
#include "detail/runtime_memory.h"
#include "detail/runtime_textures.h"
