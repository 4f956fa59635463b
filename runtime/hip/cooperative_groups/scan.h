// Stands for cooperative_groups/scan.h.
#pragma once

#ifdef __HIPCC__
#include "../portable/cooperative_groups/scan.h"
#endif
