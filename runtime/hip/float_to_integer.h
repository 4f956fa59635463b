// __float2int_rn and its kin. HIP's are casts, which are undefined for NaN and for values out of range.
#pragma once

#ifdef __HIPCC__
#include "portable/float_to_integer.h"
#endif
