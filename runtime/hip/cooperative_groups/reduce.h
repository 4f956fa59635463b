// Stands for cooperative_groups/reduce.h.
#pragma once

#ifdef __HIPCC__
#include "../portable/cooperative_groups/reduce.h"
#endif
