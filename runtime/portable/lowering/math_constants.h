// Adds to math_constants.h the functions that its constants call.
#pragma once

#include_next <math_constants.h>

#include "../bit_casts.h"
