// What nvcc includes in every .cu file. Only in a system header may device overloads stand beside <cmath>'s.
#pragma clang system_header

#include "../cuda_runtime.h"
