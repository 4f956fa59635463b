// Takes the place of the declarations in mma.h.
#pragma once
#define __CUDA_MMA_H__

#include "../wmma.h"
#include "cuda_bf16.h"
