// In CUDA threadIdx and blockIdx are uint3s. HIP's convert only to dim3.
#pragma once

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

#include <type_traits>

namespace crosswarp {

template <class Builtin>
struct Index : std::remove_const_t<Builtin> {
  __device__ operator uint3() const { return make_uint3(this->x, this->y, this->z); }
};

}  // namespace crosswarp

static constexpr __device__ crosswarp::Index<decltype(threadIdx)> cw_threadIdx{};
static constexpr __device__ crosswarp::Index<decltype(blockIdx)> cw_blockIdx{};
#define threadIdx cw_threadIdx
#define blockIdx cw_blockIdx
#endif
