// assert and __trap. They leave word for the host and end the thread; where OpenCL cannot, they return.
#ifndef CROSSWARP_KERNEL_STATUS_H
#define CROSSWARP_KERNEL_STATUS_H

#include "atomic.h"
#include "status_block.h"
#include "thread.h"

CW_FUNCTION bool cw__is_first_failure(__global cw_status* status, uint failure) {
  return cw_atomic_compare_exchange(&status->failure, (uint)CW_NO_FAILURE, failure) == CW_NO_FAILURE;
}

static inline void cw__copy_text(__global char* destination, __constant char* text) {
  int length = 0;
#pragma nounroll
  for (; length < CW_STATUS_TEXT_SIZE - 1 && text[length] != 0; ++length) destination[length] = text[length];
  destination[length] = 0;
}

CW_FUNCTION void cw_trap(__global cw_status* status) {
  cw__is_first_failure(status, CW_TRAPPED);
  cw_retire_thread();
}

CW_FUNCTION void cw_fail_assertion(__global cw_status* status, __constant char* condition,
                                   __constant char* file, uint line, __constant char* function) {
  if (cw__is_first_failure(status, CW_FAILED_ASSERTION)) {
    status->line = line;
    for (uint dimension = 0; dimension < 3; ++dimension) {
      status->block[dimension] = get_group_id(dimension);
      status->thread[dimension] = cw_thread_index(dimension);
    }
    cw__copy_text(status->condition, condition);
    cw__copy_text(status->file, file);
    cw__copy_text(status->function, function);
  }
  cw_retire_thread();
}

#endif
