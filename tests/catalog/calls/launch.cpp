// A host file with the driver API alone, and a default stream for each thread.
#define CUDA_API_PER_THREAD_DEFAULT_STREAM

extern "C" {
#include <cuda.h>
}

#ifdef __DRIVER_TYPES_H__
#error cuda.h does not bring the runtime API
#endif

const char* launch(CUfunction function, CUdeviceptr data) {
  size_t size = sizeof data;
  data = (data + 255) & ~CUdeviceptr{255};
  void* extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &data, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                   CU_LAUNCH_PARAM_END};
  const CUresult result = cuLaunchKernel(function, 1, 1, 1, 32, 1, 1, 0, nullptr, nullptr, extra);
  const char* name = nullptr;
  switch (result) {
    case CUDA_SUCCESS:
    case CUDA_ERROR_MISALIGNED_ADDRESS:
      cuGetErrorName(static_cast<CUresult>(1), &name);
      break;
    default:
      cuGetErrorString(result, &name);
  }
  return name;
}
