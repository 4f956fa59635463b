// What CUDA text needs under hipRTC: warps of 32 lanes, as in a HIP port, and nvcc's macros and attributes.
#pragma once

#include "hip/warp.h"

#define __CUDACC__ 1
#define __CUDACC_RTC__ 1
#define __CUDA_ARCH__ CW_CUDA_ARCH
#define __grid_constant__

#define warpSize cw_warpSize
#define __activemask cw_activemask
#define __syncwarp cw_syncwarp
#define __all cw_all
#define __any cw_any
#define __ballot cw_ballot
#define __all_sync cw_all_sync
#define __any_sync cw_any_sync
#define __uni_sync cw_uni_sync
#define __ballot_sync cw_ballot_sync
#define __match_all_sync cw_match_all_sync
#define __match_any_sync cw_match_any_sync
#define __shfl cw_shfl
#define __shfl_down cw_shfl_down
#define __shfl_up cw_shfl_up
#define __shfl_xor cw_shfl_xor
#define __shfl_sync cw_shfl_sync
#define __shfl_down_sync cw_shfl_down_sync
#define __shfl_up_sync cw_shfl_up_sync
#define __shfl_xor_sync cw_shfl_xor_sync
#define __reduce_add_sync cw_reduce_add_sync
#define __reduce_and_sync cw_reduce_and_sync
#define __reduce_max_sync cw_reduce_max_sync
#define __reduce_min_sync cw_reduce_min_sync
#define __reduce_or_sync cw_reduce_or_sync
#define __reduce_xor_sync cw_reduce_xor_sync

// HIP's reads the second argument as wavefronts for each SIMD unit, where CUDA means blocks.
#undef __launch_bounds__
#define __launch_bounds__(threads, ...) __attribute__((amdgpu_flat_work_group_size(1, threads)))

#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
