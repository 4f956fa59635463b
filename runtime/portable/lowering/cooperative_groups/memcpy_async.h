// Takes the place of the declarations in cooperative_groups/memcpy_async.h.
#pragma once

#include "../../cooperative_groups/memcpy_async.h"
#include "../cooperative_groups.h"
