// Takes the place of the declarations in cooperative_groups/reduce.h.
#pragma once

#include "../../cooperative_groups/reduce.h"
#include "../cooperative_groups.h"
