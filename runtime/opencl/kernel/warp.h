// Warps of 32 lanes: NVIDIA's own, a sub-group of 32, or either half of a sub-group of 64.
#ifndef CROSSWARP_KERNEL_WARP_H
#define CROSSWARP_KERNEL_WARP_H

#include "thread.h"

#if CW_NVIDIA

#define CW_USES_WARPS

// Unlike inline PTX, the back end's intrinsics are never copied into the arms of a branch.
uint cw__lane(void) __asm("llvm.nvvm.read.ptx.sreg.laneid");
void cw__warp_barrier(uint) __asm("llvm.nvvm.bar.warp.sync");
uint cw__ballot(uint, bool) __asm("llvm.nvvm.vote.ballot.sync");
uint cw__shfl_idx(uint, uint, uint, uint) __asm("llvm.nvvm.shfl.sync.idx.i32");
uint cw__shfl_up(uint, uint, uint, uint) __asm("llvm.nvvm.shfl.sync.up.i32");
uint cw__shfl_down(uint, uint, uint, uint) __asm("llvm.nvvm.shfl.sync.down.i32");
uint cw__shfl_bfly(uint, uint, uint, uint) __asm("llvm.nvvm.shfl.sync.bfly.i32");

CW_FUNCTION uint cw_lane_index(void) { return cw__lane(); }
CW_FUNCTION void cw_warp_barrier(uint mask) { cw__warp_barrier(mask); }
CW_FUNCTION uint cw_ballot(uint mask, bool predicate) { return cw__ballot(mask, predicate); }

// Code that relies on lanes running in step gets what nvcc's build would.
CW_FUNCTION void cw_warp_step(void) {}

CW_FUNCTION uint cw_active_mask(void) {
  uint mask;
  __asm__ volatile("activemask.b32 %0;" : "=r"(mask));
  return mask;
}

// The instruction's last operand: which bits of a lane pick its segment, then the limit within a segment.
CW_FUNCTION uint cw__segments(int width, uint limit) { return (uint)(32 - width) << 8 | limit; }

CW_FUNCTION uint cw_shuffle(uint mask, uint value, int source, int width) {
  return cw__shfl_idx(mask, value, source, cw__segments(width, 31));
}

CW_FUNCTION uint cw_shuffle_up(uint mask, uint value, uint distance, int width) {
  return cw__shfl_up(mask, value, distance, cw__segments(width, 0));
}

CW_FUNCTION uint cw_shuffle_down(uint mask, uint value, uint distance, int width) {
  return cw__shfl_down(mask, value, distance, cw__segments(width, 31));
}

CW_FUNCTION uint cw_shuffle_xor(uint mask, uint value, int bits, int width) {
  return cw__shfl_bfly(mask, value, bits, cw__segments(width, 31));
}

#else

// Only Intel's CPU runtime has this extension.
#ifdef cl_intel_vec_len_hint
#include "intel_cpu.h"
#endif

#ifndef CW_SUB_GROUP_SIZE
#define CW_SUB_GROUP_SIZE 32
#endif

// Where a size cannot be asked for, the host checks the one that the kernel got.
#ifdef cl_intel_required_subgroup_size
#define CW_USES_WARPS __attribute__((intel_reqd_sub_group_size(CW_SUB_GROUP_SIZE)))
#else
#define CW_USES_WARPS
#endif

// A sub-group runs in step, so the lanes that a mask names are there already.
// NOLINTBEGIN(misc-unused-parameters)

CW_FUNCTION uint cw_lane_index(void) { return get_sub_group_local_id() & 31; }
CW_FUNCTION uint cw__first_lane(void) { return get_sub_group_local_id() & 32; }

CW_FUNCTION void cw_warp_barrier(uint mask) { sub_group_barrier(CW_BLOCK_MEMORY); }
CW_FUNCTION void cw_warp_step(void) { sub_group_barrier(CW_BLOCK_MEMORY); }

CW_FUNCTION uint cw_ballot(uint mask, bool predicate) {
  const uint4 votes = sub_group_ballot(predicate);
  return (cw__first_lane() == 0 ? votes.x : votes.y) & mask;
}

CW_FUNCTION uint cw_active_mask(void) { return cw_ballot(0xffffffff, true); }

// On NVIDIA's hardware a lane that has returned, or that a partial warp lacks, gives 0. Reductions rely on
// it.
CW_FUNCTION uint cw__value_in(uint lane, uint value) {
  const bool is_there = cw_active_mask() >> lane & 1;
  const uint found = sub_group_shuffle(value, cw__first_lane() | lane);
  return is_there ? found : 0;
}

// The bits of a lane that give its place within a segment.
CW_FUNCTION int cw__last_in(int width) { return (width - 1) & 31; }

// As on NVIDIA's hardware, only the low five bits of a distance count, and a lane whose source is past the
// edge of its segment keeps its own value.
CW_FUNCTION uint cw_shuffle(uint mask, uint value, int source, int width) {
  return cw__value_in((cw_lane_index() & ~cw__last_in(width)) | (source & cw__last_in(width)), value);
}

CW_FUNCTION uint cw_shuffle_up(uint mask, uint value, uint distance, int width) {
  const int lane = cw_lane_index();
  const int source = lane - (int)(distance & 31);
  return cw__value_in(source >= (lane & ~cw__last_in(width)) ? source : lane, value);
}

CW_FUNCTION uint cw_shuffle_down(uint mask, uint value, uint distance, int width) {
  const int lane = cw_lane_index();
  const int source = lane + (int)(distance & 31);
  return cw__value_in(source <= (lane | cw__last_in(width)) ? source : lane, value);
}

CW_FUNCTION uint cw_shuffle_xor(uint mask, uint value, int bits, int width) {
  const int lane = cw_lane_index();
  const int source = lane ^ (bits & 31);
  return cw__value_in(source <= (lane | cw__last_in(width)) ? source : lane, value);
}

// NOLINTEND(misc-unused-parameters)

#endif

// Every lane has read its value before any goes on to store one.
#define CW__IN_STEP(T)                \
  CW_FUNCTION T cw_in_step(T value) { \
    cw_warp_step();                   \
    return value;                     \
  }

CW__IN_STEP(int)
CW__IN_STEP(uint)
CW__IN_STEP(long)
CW__IN_STEP(ulong)
CW__IN_STEP(float)
#if CW_HAS_DOUBLE
CW__IN_STEP(double)
#endif

// The other types travel as one or two words.
#define CW__SHUFFLE_ONE_WORD(shuffle, Operand, T)                         \
  CW_FUNCTION T shuffle(uint mask, T value, Operand operand, int width) { \
    return as_##T(shuffle(mask, as_uint(value), operand, width));         \
  }

#define CW__SHUFFLE_TWO_WORDS(shuffle, Operand, T)                                  \
  CW_FUNCTION T shuffle(uint mask, T value, Operand operand, int width) {           \
    const uint low = shuffle(mask, (uint)as_ulong(value), operand, width);          \
    const uint high = shuffle(mask, (uint)(as_ulong(value) >> 32), operand, width); \
    return as_##T((ulong)high << 32 | low);                                         \
  }

#define CW__EVERY_SHUFFLE(DEFINE, T) \
  DEFINE(cw_shuffle, int, T)         \
  DEFINE(cw_shuffle_up, uint, T)     \
  DEFINE(cw_shuffle_down, uint, T)   \
  DEFINE(cw_shuffle_xor, int, T)

CW__EVERY_SHUFFLE(CW__SHUFFLE_ONE_WORD, int)
CW__EVERY_SHUFFLE(CW__SHUFFLE_ONE_WORD, float)
CW__EVERY_SHUFFLE(CW__SHUFFLE_TWO_WORDS, long)
CW__EVERY_SHUFFLE(CW__SHUFFLE_TWO_WORDS, ulong)
#if CW_HAS_DOUBLE
CW__EVERY_SHUFFLE(CW__SHUFFLE_TWO_WORDS, double)
#endif

#endif
