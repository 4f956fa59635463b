// What a device's kernels and the host tell each other. Both OpenCL C and C++ include this.
#ifndef CROSSWARP_KERNEL_STATUS_BLOCK_H
#define CROSSWARP_KERNEL_STATUS_BLOCK_H

// NOLINTBEGIN(performance-enum-size): C cannot choose.
enum { CW_NO_FAILURE, CW_FAILED_ASSERTION, CW_TRAPPED };
enum { CW_STATUS_TEXT_SIZE = 512, CW_HEAP_SIZE_CLASSES = 128 };
// NOLINTEND(performance-enum-size)

// All zero at first.
typedef struct cw_status {
  // The first failure. The rest is filled in for an assertion.
  unsigned failure;
  unsigned line;
  unsigned block[3];
  unsigned thread[3];
  char condition[CW_STATUS_TEXT_SIZE];
  char file[CW_STATUS_TEXT_SIZE];
  char function[CW_STATUS_TEXT_SIZE];

  // The memory that malloc hands out, set by the host: its address, a multiple of 16, and its size in bytes.
  unsigned long heap;
  unsigned long heap_size;

  // heap.h's own.
  unsigned long heap_used;
  unsigned long free_lists[CW_HEAP_SIZE_CLASSES];
} cw_status;

#endif
