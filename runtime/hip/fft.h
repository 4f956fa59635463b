// Stands for cufft.h and cufftXt.h.
#pragma once
#define CW_FFT_H
#define CW_FFT_VER_MAJOR 12
#define CW_FFT_VER_MINOR 0
#define CW_FFT_VER_PATCH 0
#define CW_FFT_VERSION 12000

#include "complex_numbers.h"
#include "runtime.h"

#include <hipfft/hipfft.h>
#ifdef __cplusplus
#include <hipfft/hipfftXt.h>
#endif

// Results that hipFFT never returns.
#define CW_FFT_LICENSE_ERROR ((hipfftResult)15)
#define CW_FFT_MISSING_DEPENDENCY ((hipfftResult)17)
#define CW_FFT_NVRTC_FAILURE ((hipfftResult)18)
#define CW_FFT_NVJITLINK_FAILURE ((hipfftResult)19)
#define CW_FFT_NVSHMEM_FAILURE ((hipfftResult)20)
