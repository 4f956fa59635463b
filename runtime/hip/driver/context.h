// The driver API's results, contexts, functions and callbacks.
#pragma once

#include "../host/device.h"

#ifdef __cplusplus
// CUresult. HIP has one error type for both APIs, and programs overload on CUDA's two.
struct cwResult {
  cwResult() = default;
  constexpr cwResult(hipError_t status) : status_(status) {}
  constexpr explicit cwResult(int number) : status_(static_cast<hipError_t>(number)) {}
  constexpr operator hipError_t() const { return status_; }

 private:
  hipError_t status_;
};
#else
typedef hipError_t cwResult;
#endif

// HIP deprecates contexts, and has nothing else that a program built on them could use.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"

// Execution affinity, the one thing that these parameters can ask for, has no counterpart.
typedef struct cwCtxCreateParams {
  int numExecAffinityParams;
} cwCtxCreateParams;

static inline hipError_t cwCtxCreate(hipCtx_t* context, cwCtxCreateParams* parameters, unsigned flags,
                                     hipDevice_t device) {
  if (parameters && parameters->numExecAffinityParams) return hipErrorNotSupported;
  return hipCtxCreate(context, flags, device);
}

CW_OVERLOAD hipError_t cwCtxCreate(hipCtx_t* context, unsigned flags, hipDevice_t device) {
  return hipCtxCreate(context, flags, device);
}

static inline hipError_t cwDeviceOfContext(hipDevice_t* device, hipCtx_t context) {
  const hipError_t pushed = hipCtxPushCurrent(context);
  if (pushed != hipSuccess) return pushed;
  const hipError_t found = hipCtxGetDevice(device);
  const hipError_t popped = hipCtxPopCurrent(&context);
  return found != hipSuccess ? found : popped;
}

#pragma clang diagnostic pop

// Peer access belongs to devices in HIP.
static inline hipError_t cwCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
  hipDevice_t device = 0;
  const hipError_t status = cwDeviceOfContext(&device, peer);
  return status != hipSuccess ? status : hipDeviceEnablePeerAccess(device, flags);
}

static inline hipError_t cwCtxDisablePeerAccess(hipCtx_t peer) {
  hipDevice_t device = 0;
  const hipError_t status = cwDeviceOfContext(&device, peer);
  return status != hipSuccess ? status : hipDeviceDisablePeerAccess(device);
}

// The flags only say how the host waits, and HIP's primary context is always in use.
static inline hipError_t cwDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  return cwInitDevice(device, flags, 0);
}

static inline hipError_t cwDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  const hipError_t status = cwDeviceGetAttribute(major, hipDeviceAttributeComputeCapabilityMajor, device);
  if (status != hipSuccess) return status;
  return cwDeviceGetAttribute(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

// AMD GPUs need no permission to use all their shared memory, and cannot trade it for cache.
static inline hipError_t cwModuleFuncSetAttribute(hipFunction_t function, hipFunction_attribute attribute,
                                                  int value) {
  if (attribute == HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) return hipSuccess;
  if (attribute != HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES) return hipErrorInvalidValue;
  int available = 0;
  const hipError_t status = hipFuncGetAttribute(&available, attribute, function);
  return status == hipSuccess && value > available ? hipErrorInvalidValue : status;
}

typedef size_t (*cwOccupancyB2DSize)(int block_size);

static inline hipError_t cwModuleOccupancyMaxPotentialBlockSize(int* grid, int* block, hipFunction_t function,
                                                                cwOccupancyB2DSize shared_bytes_for,
                                                                size_t shared_bytes, int block_limit) {
  if (!shared_bytes_for)
    return hipModuleOccupancyMaxPotentialBlockSize(grid, block, function, shared_bytes, block_limit);
  // The largest block whose shared memory fits.
  hipError_t status = hipModuleOccupancyMaxPotentialBlockSize(grid, block, function, 0, block_limit);
  for (int size = *block; status == hipSuccess && size > 0; size -= 32) {
    int blocks = 0;
    status =
        hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, function, size, shared_bytes_for(size));
    if (status == hipSuccess && blocks > 0) {
      return hipModuleOccupancyMaxPotentialBlockSize(grid, block, function, shared_bytes_for(size), size);
    }
  }
  return status != hipSuccess ? status : hipErrorInvalidValue;
}

typedef void (*cwStreamCallback)(hipStream_t, cwResult, void*);

// A cwResult is passed in the same register as the hipError_t in it.
static inline hipError_t cwStreamAddCallback(hipStream_t stream, cwStreamCallback callback, void* data,
                                             unsigned flags) {
  return hipStreamAddCallback(stream, (hipStreamCallback_t)(void*)callback, data, flags);
}
