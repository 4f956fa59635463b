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

// What nvcc predefines, under names that SYCL's own headers do not react to.
#define CW_CUDACC 1
#define CW_CUDACC_VER_MAJOR 13
#define CW_CUDACC_VER_MINOR 0
#define CW_CUDACC_VER_BUILD 88
#ifndef CW_CUDA_ARCH_LIST
#define CW_CUDA_ARCH_LIST 800
#endif
#ifdef __SYCL_DEVICE_ONLY__
#define CW_CUDA_ARCH CW_CUDA_ARCH_LIST
#endif
#else
#define SYCL_EXTERNAL
#endif
