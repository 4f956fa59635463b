// CUDA's address-space functions.
#pragma once

#ifdef __HIPCC__
#include "../portable/address_spaces.h"
#endif
