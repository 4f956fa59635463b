// What nvcc declares for device code, apart from warp functions and textures.
#pragma once

#include "../device_launch_parameters.h"
#include "../vector_functions.h"
#include "address_spaces.h"
#include "atomics.h"
#include "float_intrinsics.h"
#include "integer_intrinsics.h"
#include "math_extensions.h"
#include "memory_intrinsics.h"
#include "simd_intrinsics.h"
#include "standard_library.h"
