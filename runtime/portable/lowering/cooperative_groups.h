// Takes the place of the declarations in cooperative_groups.h.
#pragma once
#define _COOPERATIVE_GROUPS_H_

#include "../cooperative_groups.h"
#include "cuda_bf16.h"
