// What CUDA does without being told, and HIP does not.
#pragma once

#ifdef __cplusplus
#include <hip/hip_runtime.h>

namespace crosswarp {

// Between dim3 and uint3.
template <class To, class From>
__host__ __device__ constexpr To convert(const From& from) {
  return To(from.x, from.y, from.z);
}

// A count that reaches the width shifts every bit out on NVIDIA's GPUs, and wraps round on AMD's. Code that
// builds masks often relies on the former.
template <class Value, class Count>
__host__ __device__ constexpr auto shift_left(Value value, Count count) -> decltype(+value) {
  return static_cast<unsigned>(count) < 8 * sizeof(+value) ? value << count : 0;
}

template <class Value, class Count>
__host__ __device__ constexpr auto shift_right(Value value, Count count) -> decltype(+value) {
  return static_cast<unsigned>(count) < 8 * sizeof(+value) ? value >> count : value < 0 ? -1 : 0;
}

}  // namespace crosswarp
#endif
