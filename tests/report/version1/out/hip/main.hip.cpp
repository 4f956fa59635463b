#include <hip/hip_runtime.h>
#include "crosswarp/runtime.h"
#include "crosswarp/ptx.h"

__global__ void tick(long long* t) { *t = crosswarp::ptx::read_clock64(); }
int main() { hipLaunchKernelGGL(tick, 1, 1, 0, 0, nullptr); }
