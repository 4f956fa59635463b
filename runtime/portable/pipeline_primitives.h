// The functions of cuda_pipeline.h. A copy is complete when its call returns, so there is nothing to wait
// for.
#pragma once

#include "async_copy.h"

CW_DEVICE void __pipeline_memcpy_async(void* to, const void* from, size_t bytes, size_t zero_filled = 0) {
  crosswarp::copy_share(to, from, bytes - zero_filled);
  __builtin_memset(static_cast<char*>(to) + bytes - zero_filled, 0, zero_filled);
}

CW_DEVICE void __pipeline_commit() {}
CW_DEVICE void __pipeline_wait_prior(size_t) {}
