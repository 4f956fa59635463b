#include <hip/hip_runtime.h>
#include "crosswarp/runtime.h"

__global__ void old() {}
