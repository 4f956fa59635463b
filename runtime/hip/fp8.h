// Stands for cuda_fp8.h. HIP's types for these encodings do not exist in device code for every GPU.
#pragma once

#include "portable/fp8.h"
