// Takes the place of the declarations in cuda_fp16.h.
#pragma once
#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__

#include "../half.h"
