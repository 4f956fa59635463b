// Special registers, barriers and the rest of a thread's own state.
#pragma once

#include <hip/hip_runtime.h>

#include "../warp.h"
#include "memory.h"

namespace crosswarp {
namespace ptx {

__device__ inline Register read_laneid() { return cw_laneid(); }
__device__ inline Register read_lanemask_eq() { return 1U << cw_laneid(); }
__device__ inline Register read_lanemask_lt() { return ~(~0U << cw_laneid()); }
__device__ inline Register read_lanemask_le() { return ~(~1U << cw_laneid()); }
__device__ inline Register read_lanemask_ge() { return ~0U << cw_laneid(); }
__device__ inline Register read_lanemask_gt() { return ~1U << cw_laneid(); }

#define CW_PTX_DIMENSIONS(name, variable)                                        \
  __device__ inline Register name##_x() { return static_cast<u32>(variable.x); } \
  __device__ inline Register name##_y() { return static_cast<u32>(variable.y); } \
  __device__ inline Register name##_z() { return static_cast<u32>(variable.z); }
CW_PTX_DIMENSIONS(read_tid, threadIdx)
CW_PTX_DIMENSIONS(read_ntid, blockDim)
CW_PTX_DIMENSIONS(read_ctaid, blockIdx)
CW_PTX_DIMENSIONS(read_nctaid, gridDim)
#undef CW_PTX_DIMENSIONS

constexpr u32 most_threads_in_block = 1024;

__device__ inline u32 thread_in_block() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

__device__ inline Register read_warpid() { return thread_in_block() / cw_warpSize; }
__device__ inline Register read_nwarpid() { return most_threads_in_block / cw_warpSize; }

// HIP packs the numbers of the die, the shader engine and the compute unit into ten bits at most.
__device__ inline Register read_smid() { return __smid(); }
__device__ inline Register read_nsmid() { return 1024U; }

__device__ inline Register read_clock64() { return static_cast<u64>(clock64()); }
__device__ inline Register read_clock() { return static_cast<u32>(read_clock64()); }
__device__ inline Register read_clock_hi() { return static_cast<u64>(read_clock64()) >> 32; }

constexpr u64 nanoseconds_per_tick = 10;

__device__ inline Register read_globaltimer() { return nanoseconds_per_tick * wall_clock64(); }
__device__ inline Register read_globaltimer_lo() { return static_cast<u32>(read_globaltimer()); }
__device__ inline Register read_globaltimer_hi() { return static_cast<u64>(read_globaltimer()) >> 32; }

__device__ inline void bar_sync(Register /*barrier*/) { __syncthreads(); }
__device__ inline Register bar_red_popc(Register /*barrier*/, bool vote) { return __syncthreads_count(vote); }
__device__ inline Register bar_red_and(Register /*barrier*/, bool vote) {
  return __syncthreads_and(vote) != 0;
}
__device__ inline Register bar_red_or(Register /*barrier*/, bool vote) { return __syncthreads_or(vote) != 0; }

// PTX lets a sleep be as short as nothing. This one lasts about 64 cycles.
__device__ inline void nanosleep(Register /*nanoseconds*/) {
  __builtin_amdgcn_s_sleep(1);
  compiler_barrier();
}

[[noreturn]] __device__ inline void trap() { __builtin_trap(); }

}  // namespace ptx
}  // namespace crosswarp
