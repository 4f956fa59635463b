// Stands for mma.h.
#pragma once

#include "bfloat16.h"

#ifdef __HIPCC__
#include "portable/wmma.h"
#endif
