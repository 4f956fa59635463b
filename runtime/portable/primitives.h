// The operations that each target provides and the C library lacks. The rest of the library is built on them.
//
// Integers and floating-point numbers have 32 or 64 bits. Results are CUDA's.
#pragma once

#include <math.h>
#include <stddef.h>

#include "config.h"

#if defined(CW_LOWERING)
#include <device_primitives.h>
#elif defined(__SYCL_DEVICE_ONLY__) || defined(__HIP__)
#include "../device_primitives.h"
#else
#include "host_primitives.h"
#endif
