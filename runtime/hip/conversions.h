// What CUDA does without being told, and HIP does not.
#pragma once

#ifdef __cplusplus
#include <hip/hip_runtime.h>

#include "portable/shifts.h"

namespace crosswarp {

// Between dim3 and uint3.
template <class To, class From>
__host__ __device__ constexpr To convert(const From& from) {
  return To(from.x, from.y, from.z);
}

}  // namespace crosswarp
#endif
