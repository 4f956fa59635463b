// Stands for cooperative_groups/memcpy_async.h.
#pragma once

#ifdef __HIPCC__
#include "../portable/cooperative_groups/memcpy_async.h"
#endif
