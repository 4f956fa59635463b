// Takes the place of the declarations in cooperative_groups/scan.h.
#pragma once

#include "../../cooperative_groups/scan.h"
#include "../cooperative_groups.h"
