// What nvcc predefines, under names that no library's headers react to.
#pragma once

#define CW_CUDACC 1
#define CW_CUDACC_VER_MAJOR 13
#define CW_CUDACC_VER_MINOR 0
#define CW_CUDACC_VER_BUILD 88
#ifndef CW_CUDA_ARCH_LIST
#define CW_CUDA_ARCH_LIST 800
#endif
