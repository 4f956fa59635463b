// A thread's place in its launch, and how the threads of a block wait for each other.
#ifndef CROSSWARP_KERNEL_THREAD_H
#define CROSSWARP_KERNEL_THREAD_H

#include "base.h"

CW_FUNCTION bool cw_warps_can_wait(void) { return CW_NVIDIA; }

// CUDA's positions have 32 bits, and so do these. With OpenCL's size_t, NVIDIA's compiler widens all index
// arithmetic, and Intel's no longer sees that neighbouring threads reach neighbouring addresses.
#if CW_NVIDIA
#define CW__POSITION(name, built_in, ptx_register)                        \
  CW_FUNCTION uint name(uint dimension) {                                 \
    if (dimension == 0) return __nvvm_read_ptx_sreg_##ptx_register##_x(); \
    if (dimension == 1) return __nvvm_read_ptx_sreg_##ptx_register##_y(); \
    return __nvvm_read_ptx_sreg_##ptx_register##_z();                     \
  }
#else
#define CW__POSITION(name, built_in, ptx_register) \
  CW_FUNCTION uint name(uint dimension) { return (uint)built_in(dimension); }
#endif

CW__POSITION(cw__local_id, get_local_id, tid)
CW__POSITION(cw__local_size, get_local_size, ntid)
CW__POSITION(cw__group_id, get_group_id, ctaid)
CW__POSITION(cw__num_groups, get_num_groups, nctaid)

#undef get_local_id
#undef get_local_size
#undef get_group_id
#undef get_num_groups
#undef get_global_id
#undef get_global_size
#define get_local_id(dimension) cw__local_id(dimension)
#define get_local_size(dimension) cw__local_size(dimension)
#define get_group_id(dimension) cw__group_id(dimension)
#define get_num_groups(dimension) cw__num_groups(dimension)
#define get_global_id(dimension) \
  (get_group_id(dimension) * get_local_size(dimension) + get_local_id(dimension))
#define get_global_size(dimension) (get_num_groups(dimension) * get_local_size(dimension))

#if CW_NVIDIA

CW_FUNCTION uint cw_block_size(uint dimension) { return get_local_size(dimension); }
CW_FUNCTION uint cw_thread_index(uint dimension) { return get_local_id(dimension); }

int cw__barrier_popc(int) __asm("llvm.nvvm.barrier0.popc");
CW_FUNCTION int cw_barrier_count(bool predicate) { return cw__barrier_popc(predicate); }

// Here a thread that has gone holds no barrier up, so it need not stay to attend them.
CW_FUNCTION void cw_retire_thread(void) {
  __asm__ volatile("exit;" ::: "memory");
  __builtin_unreachable();
}

// Ends a loop that retired threads stay in for its barriers. Here there are none.
CW_FUNCTION bool cw_any_thread(bool predicate) { return predicate; }

CW_FUNCTION void cw_fence_block(void) { __asm__ volatile("membar.cta;" ::: "memory"); }
CW_FUNCTION void cw_fence_device(void) { __asm__ volatile("membar.gl;" ::: "memory"); }
CW_FUNCTION void cw_fence_system(void) { __asm__ volatile("membar.sys;" ::: "memory"); }

CW_FUNCTION long cw_clock(void) {
  long cycles;
  __asm__ volatile("mov.u64 %0, %%clock64;" : "=l"(cycles)::"memory");
  return cycles;
}

#else

// Warps run on across the rows of a block, and sub-groups need not. So a block that uses warps is launched
// as one row, with its width and height in the global offsets of dimensions 1 and 2, which are otherwise 0.
CW_FUNCTION uint cw_block_size(uint dimension) {
  const uint width = (uint)get_global_offset(1);
  const uint height = (uint)get_global_offset(2);
  if (width == 0) return get_local_size(dimension);
  return dimension == 0 ? width : dimension == 1 ? height : get_local_size(0) / (width * height);
}

CW_FUNCTION uint cw_thread_index(uint dimension) {
  const uint width = (uint)get_global_offset(1);
  const uint height = (uint)get_global_offset(2);
  if (width == 0) return get_local_id(dimension);
  const uint thread = get_local_id(0);
  const uint row = thread / width;
  return dimension == 0 ? thread % width : dimension == 1 ? row % height : row / height;
}

#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_work_group_collective_functions)
CW_FUNCTION int cw_barrier_count(bool predicate) {
  barrier(CW_BLOCK_MEMORY);
  return work_group_reduce_add((int)predicate);
}

CW_FUNCTION bool cw_any_thread(bool predicate) { return work_group_any(predicate); }
#endif

CW_FUNCTION void cw_retire_thread(void) {}

#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_atomic_scope_all_devices)
#define CW__SYSTEM_SCOPE memory_scope_all_svm_devices
#else
#define CW__SYSTEM_SCOPE memory_scope_device
#endif

CW_FUNCTION void cw_fence_block(void) {
  atomic_work_item_fence(CW_BLOCK_MEMORY, memory_order_seq_cst, memory_scope_work_group);
}

CW_FUNCTION void cw_fence_device(void) {
  atomic_work_item_fence(CW_BLOCK_MEMORY, memory_order_seq_cst, memory_scope_device);
}

CW_FUNCTION void cw_fence_system(void) {
  atomic_work_item_fence(CW_BLOCK_MEMORY, memory_order_seq_cst, CW__SYSTEM_SCOPE);
}

#ifdef __opencl_c_kernel_clock_scope_device
CW_FUNCTION long cw_clock(void) { return (long)clock_read_device(); }
#else
// With no clock to read, time passes with each look at it, so that a loop that waits for it ends.
CW_FUNCTION long cw__advance_clock(volatile atomic_long* clock) {
  const long cycles_per_reading = 32;
  return atomic_fetch_add_explicit(clock, cycles_per_reading, memory_order_relaxed, memory_scope_device);
}

static __global atomic_long cw__clock;
CW_FUNCTION long cw_clock(void) { return cw__advance_clock(&cw__clock); }
#endif

#endif

#endif
