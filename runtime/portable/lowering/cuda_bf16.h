// Takes the place of the declarations in cuda_bf16.h.
#pragma once
#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__

#include "../bfloat16.h"
#include "cuda_fp16.h"
