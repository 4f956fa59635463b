// CUDA's cooperative groups. HIP's own follow the width of the wavefront; these have warps of 32 lanes.
#pragma once

#ifdef __HIPCC__
#include "portable/cooperative_groups.h"
#endif
