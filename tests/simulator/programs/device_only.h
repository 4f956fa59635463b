// Only the device pass reads this, and the build must still depend on it.
#pragma once

__device__ inline int answer() { return 42; }
