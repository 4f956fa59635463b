// __fadd_rd and its kin. HIP has only the _rn forms, which it may fuse, and its __fsqrt_rn is approximate.
#pragma once

#ifdef __HIPCC__
#include "portable/rounded_arithmetic.h"
#endif
