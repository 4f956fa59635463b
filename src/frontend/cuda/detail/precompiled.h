// The headers that are precompiled. A program sees only those that it includes.
// Where several define a name if no other has, the one that programs rely on for it comes first.

// clang-format off
#ifdef __HIP__
// For the check of a port.
#include <hip/hip_runtime.h>
#include "/crosswarp-port/crosswarp/runtime.h"
#include "/crosswarp-port/crosswarp/half.h"
#include "/crosswarp-port/crosswarp/bfloat16.h"
#endif

#ifdef CW_LOWERING
#include <portable/lowering/everything.h>
#include <portable/ptx.h>
#endif

#include <stddef.h>
#include <stdarg.h>
#include <stdlib.h>
#include <stdio.h>
#include <stdint.h>
#include <string.h>
#include <math.h>
#include <time.h>
#include <sys/time.h>
#include <unistd.h>
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <float.h>
#include <getopt.h>
#include <inttypes.h>
#include <limits.h>
#include <malloc.h>
#include <sys/stat.h>

#ifdef __cplusplus
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cmath>
#include <cfloat>
#include <climits>
#include <ctime>
#include <iostream>
#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iterator>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>
#endif

#ifdef __CUDACC__
#include <cuda.h>
#include <cuda_fp16.h>
#include <cuda_bf16.h>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#endif
// clang-format on
