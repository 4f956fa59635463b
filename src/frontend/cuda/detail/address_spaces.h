// Which state space a pointer lies in, and the addresses that inline PTX uses for each.
#pragma once

#include <stddef.h>

#include "../host_defines.h"

__device__ unsigned int __isGlobal(const void* ptr);
__device__ unsigned int __isShared(const void* ptr);
__device__ unsigned int __isConstant(const void* ptr);
__device__ unsigned int __isLocal(const void* ptr);
__device__ unsigned int __isGridConstant(const void* ptr);

__device__ size_t __cvta_generic_to_global(const void* ptr);
__device__ size_t __cvta_generic_to_shared(const void* ptr);
__device__ size_t __cvta_generic_to_constant(const void* ptr);
__device__ size_t __cvta_generic_to_local(const void* ptr);
__device__ size_t __cvta_generic_to_grid_constant(const void* ptr);

__device__ void* __cvta_global_to_generic(size_t rawbits);
__device__ void* __cvta_shared_to_generic(size_t rawbits);
__device__ void* __cvta_constant_to_generic(size_t rawbits);
__device__ void* __cvta_local_to_generic(size_t rawbits);
__device__ void* __cvta_grid_constant_to_generic(size_t rawbits);

extern "C" __device__ unsigned int __nvvm_get_smem_pointer(void* ptr);
