// Takes the place of the declarations in cuda_fp8.h.
#pragma once
#define __CUDA_FP8_H__
#define __CUDA_FP8_TYPES_EXIST__

#include "../fp8.h"
#include "cuda_bf16.h"
