// The macros of CUB that hipCUB lacks, or that would follow the width of the wavefront.
#pragma once

#include <cstdlib>
#include <hipcub/config.hpp>

// The release of CUB that came with CUDA 13.0.
#define CW_CUB_VERSION 300001
#define CW_CUB_MAJOR_VERSION 3
#define CW_CUB_MINOR_VERSION 0
#define CW_CUB_SUBMINOR_VERSION 1

#define CW_PTX_WARP_THREADS 32
#define CW_PTX_LOG_WARP_THREADS 5
#define CW_WARP_THREADS(architecture) 32
#define CW_LOG_WARP_THREADS(architecture) 5

#define CW_DEBUG_EXIT(status)              \
  if (HipcubDebug(status) != hipSuccess) { \
    std::exit(1);                          \
  }
