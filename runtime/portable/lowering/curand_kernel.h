// Takes the place of the declarations in curand_kernel.h.
#pragma once

#include <curand.h>

#include "../rand_kernel.h"
