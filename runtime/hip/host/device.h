// Device queries that describe the GPU as the port presents it: warps of 32, and CUDA's version numbers.
#pragma once

#include "../base.h"

// Host code picks kernels by compute capability, so it hears of the one that device code is compiled as.
#define CW_CAPABILITY (CW_CUDA_ARCH_LIST > 800 ? CW_CUDA_ARCH_LIST : 800)

// An attribute that HIP has only as a member of hipDeviceProp_t. The values lie beyond HIP's own.
#define CW_FIRST_PROPERTY 24576
#define CW_PROPERTY(member) ((hipDeviceAttribute_t)(CW_FIRST_PROPERTY + offsetof(hipDeviceProp_t, member)))

#define cwPeerAccessDefault 0
#define cwLimitMaxL2FetchGranularity ((enum hipLimit_t)5)
#define cwLimitPersistingL2CacheSize ((enum hipLimit_t)6)

static inline hipError_t cwGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  const hipError_t status = hipGetDeviceProperties(properties, device);
  if (status != hipSuccess) return status;
  properties->warpSize = 32;
  properties->major = CW_CAPABILITY / 100;
  properties->minor = CW_CAPABILITY / 10 % 10;
  return hipSuccess;
}

static inline hipError_t cwDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  if ((int)attribute >= CW_FIRST_PROPERTY) {
    if (!value) return hipErrorInvalidValue;
    hipDeviceProp_t properties;
    const hipError_t status = hipGetDeviceProperties(&properties, device);
    if (status != hipSuccess) return status;
    memcpy(value, (const char*)&properties + ((int)attribute - CW_FIRST_PROPERTY), sizeof *value);
    return hipSuccess;
  }
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status != hipSuccess) return status;
  if (attribute == hipDeviceAttributeWarpSize) *value = 32;
  if (attribute == hipDeviceAttributeComputeCapabilityMajor) *value = CW_CAPABILITY / 100;
  if (attribute == hipDeviceAttributeComputeCapabilityMinor) *value = CW_CAPABILITY / 10 % 10;
  return hipSuccess;
}

static inline hipError_t cwDeviceGetTexture1DLinearMaxWidth(size_t* width, const hipChannelFormatDesc* format,
                                                            int device) {
  if (!width || !format) return hipErrorInvalidValue;
  int elements = 0;
  const hipError_t status = cwDeviceGetAttribute(&elements, CW_PROPERTY(maxTexture1DLinear), device);
  *width = (size_t)elements;
  return status;
}

static inline hipError_t cwRuntimeGetVersion(int* version) {
  if (!version) return hipErrorInvalidValue;
  *version = CW_CUDA_RELEASE;
  return hipSuccess;
}

static inline hipError_t cwDriverGetVersion(int* version) { return cwRuntimeGetVersion(version); }

// HIP initialises a device on first use, so this only checks that it exists.
static inline hipError_t cwInitDevice(int device, unsigned device_flags, unsigned flags) {
  (void)device_flags, (void)flags;
  int warp_size = 0;
  return hipDeviceGetAttribute(&warp_size, hipDeviceAttributeWarpSize, device);
}

// HIP has no L2 controls, and its printf has no buffer to size.
static inline hipError_t cwDeviceSetLimit(enum hipLimit_t limit, size_t value) {
  const int is_hips = limit == hipLimitStackSize || limit == hipLimitMallocHeapSize;
  return is_hips ? hipDeviceSetLimit(limit, value) : hipSuccess;
}

static inline hipError_t cwDeviceGetLimit(size_t* value, enum hipLimit_t limit) {
  if (limit == hipLimitStackSize || limit == hipLimitMallocHeapSize) return hipDeviceGetLimit(value, limit);
  if (!value) return hipErrorInvalidValue;
  *value = limit == hipLimitPrintfFifoSize ? (size_t)INT_MAX : 0;
  return hipSuccess;
}

static inline hipError_t cwCtxResetPersistingL2Cache(void) { return hipSuccess; }

// HIP's own two fail with hipErrorNotSupported.
static inline hipError_t cwProfilerStart(void) { return hipSuccess; }
static inline hipError_t cwProfilerStop(void) { return hipSuccess; }

#ifdef __HIP__
// For checking helpers that are shared with device code, where no call can fail.
__device__ inline const char* hipGetErrorName(hipError_t error) {
  return error == hipSuccess ? "hipSuccess" : "hipErrorUnknown";
}
__device__ inline const char* hipGetErrorString(hipError_t error) {
  return error == hipSuccess ? "no error" : "unknown error";
}
#endif
