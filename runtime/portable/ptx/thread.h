// Special registers, barriers and the rest of a thread's own state.
#pragma once

#include "../lanes.h"
#include "memory.h"

namespace crosswarp {
namespace ptx {

CW_DEVICE Register read_laneid() { return lanes::self(); }
CW_DEVICE Register read_lanemask_eq() { return 1U << lanes::self(); }
CW_DEVICE Register read_lanemask_lt() { return ~(~0U << lanes::self()); }
CW_DEVICE Register read_lanemask_le() { return ~(~1U << lanes::self()); }
CW_DEVICE Register read_lanemask_ge() { return ~0U << lanes::self(); }
CW_DEVICE Register read_lanemask_gt() { return ~1U << lanes::self(); }

#define CW_PTX_DIMENSIONS(name, primitive)                   \
  CW_DEVICE Register name##_x() { return cw::primitive(0); } \
  CW_DEVICE Register name##_y() { return cw::primitive(1); } \
  CW_DEVICE Register name##_z() { return cw::primitive(2); }
CW_PTX_DIMENSIONS(read_tid, thread_index)
CW_PTX_DIMENSIONS(read_ntid, block_size)
CW_PTX_DIMENSIONS(read_ctaid, block_index)
CW_PTX_DIMENSIONS(read_nctaid, grid_size)
#undef CW_PTX_DIMENSIONS

constexpr u32 most_threads_in_block = 1024;

CW_DEVICE Register read_warpid() { return lanes::rank_in_block() / 32; }
CW_DEVICE Register read_nwarpid() { return most_threads_in_block / 32; }

CW_DEVICE Register read_smid() { return machine::multiprocessor(); }
CW_DEVICE Register read_nsmid() { return machine::most_multiprocessors; }

CW_DEVICE Register read_clock64() { return static_cast<u64>(cw::clock()); }
CW_DEVICE Register read_clock() { return static_cast<u32>(read_clock64()); }
CW_DEVICE Register read_clock_hi() { return static_cast<u64>(read_clock64()) >> 32; }

CW_DEVICE Register read_globaltimer() { return machine::nanoseconds(); }
CW_DEVICE Register read_globaltimer_lo() { return static_cast<u32>(read_globaltimer()); }
CW_DEVICE Register read_globaltimer_hi() { return static_cast<u64>(read_globaltimer()) >> 32; }

CW_DEVICE void bar_sync(Register /*barrier*/) { cw::barrier(); }
CW_DEVICE Register bar_red_popc(Register /*barrier*/, bool vote) { return cw::barrier_count(vote); }
CW_DEVICE Register bar_red_and(Register /*barrier*/, bool vote) { return cw::barrier_count(!vote) == 0; }
CW_DEVICE Register bar_red_or(Register /*barrier*/, bool vote) { return cw::barrier_count(vote) != 0; }

// PTX lets a sleep be as short as nothing.
CW_DEVICE void nanosleep(Register /*nanoseconds*/) {
  machine::pause();
  compiler_barrier();
}

[[noreturn]] CW_DEVICE void trap() { cw::trap(); }

}  // namespace ptx
}  // namespace crosswarp
