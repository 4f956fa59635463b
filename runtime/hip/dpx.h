// CUDA's DPX functions. HIP has none.
#pragma once

#ifdef __HIPCC__
#include "portable/dpx.h"
#endif
