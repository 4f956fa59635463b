#include <hip/hip_runtime.h>

#ifdef __HIP_DEVICE_COMPILE__
#include "device_only.h"
#else
__device__ int answer();
#endif

static __global__ void store_answer(int* out) { *out = answer(); }

extern "C" int* answer_on_device(void) {
  int* out = nullptr;
  if (hipMalloc(&out, sizeof(int)) == hipSuccess) store_answer<<<1, 1>>>(out);
  return out;
}
