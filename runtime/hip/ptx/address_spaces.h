// CUDA's address-space functions. A shared address is a 32-bit offset, as on NVIDIA's GPUs; any other is the
// generic pointer itself.
#pragma once

#ifdef __HIPCC__

#include <hip/hip_runtime.h>
#include <stdint.h>

namespace crosswarp {

using SharedPointer = __attribute__((address_space(3))) const void*;

}  // namespace crosswarp

__device__ inline unsigned __isShared(const void* pointer) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)pointer);
}
__device__ inline unsigned __isLocal(const void* pointer) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void*)pointer);
}
__device__ inline unsigned __isGlobal(const void* pointer) {
  return !__isShared(pointer) && !__isLocal(pointer);
}

__device__ inline size_t __cvta_generic_to_shared(const void* pointer) {
  return static_cast<uint32_t>(reinterpret_cast<uintptr_t>((crosswarp::SharedPointer)pointer));
}
__device__ inline void* __cvta_shared_to_generic(size_t address) {
  return (void*)reinterpret_cast<crosswarp::SharedPointer>(address);
}
__device__ inline unsigned __nvvm_get_smem_pointer(void* pointer) {
  return __cvta_generic_to_shared(pointer);
}

#define CW_DEFINE_GENERIC_SPACE(to_space, to_generic)                                                  \
  __device__ inline size_t to_space(const void* pointer) { return reinterpret_cast<size_t>(pointer); } \
  __device__ inline void* to_generic(size_t address) { return reinterpret_cast<void*>(address); }
CW_DEFINE_GENERIC_SPACE(__cvta_generic_to_global, __cvta_global_to_generic)
CW_DEFINE_GENERIC_SPACE(__cvta_generic_to_constant, __cvta_constant_to_generic)
CW_DEFINE_GENERIC_SPACE(__cvta_generic_to_local, __cvta_local_to_generic)
CW_DEFINE_GENERIC_SPACE(__cvta_generic_to_grid_constant, __cvta_grid_constant_to_generic)
#undef CW_DEFINE_GENERIC_SPACE

#endif  // __HIPCC__
