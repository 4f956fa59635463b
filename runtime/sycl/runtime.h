// Stands for cuda_runtime.h, and in a SYCL file for all that nvcc implies.
#pragma once

#include "host/runtime.h"

#ifdef SYCL_LANGUAGE_VERSION
extern "C++" {
#ifdef __SYCL_DEVICE_ONLY__
#include "device/c_library.h"
#endif
#include "clock.h"
#include "launch.h"
#include "portable/implied.h"

namespace cw {
using sycl::ext::oneapi::experimental::printf;
}
}

#include "host/nvcc_version.h"
#ifdef __SYCL_DEVICE_ONLY__
#define CW_CUDA_ARCH CW_CUDA_ARCH_LIST
#endif
#else
#define SYCL_EXTERNAL
#endif
