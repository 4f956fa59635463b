// The length of a vector of any dimension. HIP's squares overflow and underflow; CUDA's do not.
#pragma once

#ifdef __HIPCC__
#include "portable/norm.h"
#endif
