// CUDA's address-space functions. A shared address has 32 bits, as on NVIDIA's GPUs; any other is the
// generic pointer itself.
#pragma once

#include <stdint.h>

#include "primitives.h"

namespace crosswarp {

#ifdef __HIP__
using SharedPointer = __attribute__((address_space(3))) const void*;

CW_DEVICE uint32_t to_shared_address(const void* pointer) {
  return reinterpret_cast<uintptr_t>((SharedPointer)pointer);
}
CW_DEVICE void* from_shared_address(uint32_t address) {
  return (void*)reinterpret_cast<SharedPointer>(address);
}
#else
CW_DEVICE uint32_t to_shared_address(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }

// The pointer's upper bits come from any other object in shared memory.
CW_DEVICE void* from_shared_address(uint32_t address) {
  char* const landmark = &cw::block_storage<char, void>();
  return reinterpret_cast<void*>(reinterpret_cast<uintptr_t>(landmark) +
                                 int32_t(address - to_shared_address(landmark)));
}
#endif

}  // namespace crosswarp

CW_DEVICE unsigned __isShared(const void* pointer) { return cw::is_shared(pointer); }
CW_DEVICE unsigned __isLocal(const void* pointer) { return cw::is_private(pointer); }
CW_DEVICE unsigned __isGlobal(const void* pointer) { return !__isShared(pointer) && !__isLocal(pointer); }

CW_DEVICE size_t __cvta_generic_to_shared(const void* pointer) {
  return crosswarp::to_shared_address(pointer);
}
CW_DEVICE void* __cvta_shared_to_generic(size_t address) { return crosswarp::from_shared_address(address); }
CW_DEVICE unsigned __nvvm_get_smem_pointer(void* pointer) { return __cvta_generic_to_shared(pointer); }

#define CW_DEFINE_GENERIC_SPACE(to_space, to_generic)                                          \
  CW_DEVICE size_t to_space(const void* pointer) { return reinterpret_cast<size_t>(pointer); } \
  CW_DEVICE void* to_generic(size_t address) { return reinterpret_cast<void*>(address); }
CW_DEFINE_GENERIC_SPACE(__cvta_generic_to_global, __cvta_global_to_generic)
CW_DEFINE_GENERIC_SPACE(__cvta_generic_to_constant, __cvta_constant_to_generic)
CW_DEFINE_GENERIC_SPACE(__cvta_generic_to_local, __cvta_local_to_generic)
CW_DEFINE_GENERIC_SPACE(__cvta_generic_to_grid_constant, __cvta_grid_constant_to_generic)
#undef CW_DEFINE_GENERIC_SPACE
