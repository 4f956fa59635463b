// Launches with attributes, and the overloads that take a kernel where HIP wants a void*.
#pragma once

#include "../base.h"

typedef enum cwSharedCarveout {
  cwSharedmemCarveoutDefault = -1,
  cwSharedmemCarveoutMaxL1 = 0,
  cwSharedmemCarveoutMaxShared = 100
} cwSharedCarveout;

typedef enum cwSynchronizationPolicy {
  cwSyncPolicyAuto = 1,
  cwSyncPolicySpin,
  cwSyncPolicyYield,
  cwSyncPolicyBlockingSync
} cwSynchronizationPolicy;

#define cwLaunchAttributeIgnore ((hipLaunchAttributeID)0)
#define cwLaunchAttributeSynchronizationPolicy ((hipLaunchAttributeID)3)
#define cwLaunchAttributeProgrammaticStreamSerialization ((hipLaunchAttributeID)6)
#define cwLaunchAttributePreferredSharedMemoryCarveout ((hipLaunchAttributeID)14)

// A superset of hipLaunchAttributeValue.
typedef union cwLaunchAttributeValue {
  char pad[64];
  hipAccessPolicyWindow accessPolicyWindow;
  int cooperative;
  cwSynchronizationPolicy syncPolicy;
  int programmaticStreamSerializationAllowed;
  int priority;
  unsigned sharedMemCarveout;
} cwLaunchAttributeValue;

typedef struct cwLaunchAttribute {
  hipLaunchAttributeID id;
  cwLaunchAttributeValue val;
} cwLaunchAttribute;

typedef struct cwLaunchConfig_t {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  cwLaunchAttribute* attrs;
  unsigned numAttrs;
} cwLaunchConfig_t;

// Of the attributes that can be ported, all but `cooperative` are hints.
static inline int cwIsCooperative(const cwLaunchAttribute* attributes, unsigned count) {
  for (unsigned i = 0; i < count; ++i) {
    if (attributes[i].id == hipLaunchAttributeCooperative && attributes[i].val.cooperative) return 1;
  }
  return 0;
}

static inline hipError_t cwLaunchKernelExC(const cwLaunchConfig_t* config, const void* kernel,
                                           void** arguments) {
  if (cwIsCooperative(config->attrs, config->numAttrs)) {
    return hipLaunchCooperativeKernel(kernel, config->gridDim, config->blockDim, arguments,
                                      (unsigned)config->dynamicSmemBytes, config->stream);
  }
  return hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments, config->dynamicSmemBytes,
                         config->stream);
}

static inline hipError_t cwStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID id,
                                              const cwLaunchAttributeValue* value) {
  (void)stream, (void)id;
  return value ? hipSuccess : hipErrorInvalidValue;
}

static inline hipError_t cwStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID id,
                                              cwLaunchAttributeValue* value) {
  if (!value) return hipErrorInvalidValue;
  memset(value, 0, sizeof *value);
  return id == hipLaunchAttributePriority ? hipStreamGetPriority(stream, &value->priority) : hipSuccess;
}

static inline hipError_t cwStreamCopyAttributes(hipStream_t to, hipStream_t from) {
  (void)to, (void)from;
  return hipSuccess;
}

// The most dynamic shared memory with which so many blocks still fit on one multiprocessor.
static inline hipError_t cwOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, const void* kernel,
                                                                 int blocks, int block_size) {
  if (!bytes || blocks < 1) return hipErrorInvalidValue;
  hipFuncAttributes attributes;
  hipError_t status = hipFuncGetAttributes(&attributes, kernel);
  if (status != hipSuccess) return status;
  size_t low = 0;
  size_t high = (size_t)attributes.maxDynamicSharedSizeBytes;
  while (low < high) {
    const size_t middle = (low + high + 1) / 2;
    int fitting = 0;
    status = hipOccupancyMaxActiveBlocksPerMultiprocessor(&fitting, kernel, block_size, middle);
    if (status != hipSuccess) return status;
    if (fitting >= blocks) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  *bytes = low;
  return hipSuccess;
}

static inline hipError_t cwFuncGetName(const char** name, const void* kernel) {
  if (!name) return hipErrorInvalidValue;
  *name = hipKernelNameRefByPtr(kernel, 0);
  return *name ? hipSuccess : hipErrorInvalidDeviceFunction;
}

#ifdef __HIP__
// A kernel starts only when the one before it in the stream has ended, so there is nothing to wait for.
__device__ inline void cwGridDependencySynchronize() {}
__device__ inline void cwTriggerProgrammaticLaunchCompletion() {}
#endif

#ifdef __cplusplus

inline hipError_t hipEventCreate(hipEvent_t* event, unsigned flags) {
  return hipEventCreateWithFlags(event, flags);
}

inline hipError_t hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                             size_t shared_bytes = 0) {
  return hipLaunchCooperativeKernel(kernel, grid, block, arguments, (unsigned)shared_bytes, nullptr);
}

inline hipError_t hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t* semaphores,
                                                   const hipExternalSemaphoreSignalParams* parameters,
                                                   unsigned count) {
  return hipSignalExternalSemaphoresAsync(semaphores, parameters, count, nullptr);
}

inline hipError_t hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t* semaphores,
                                                 const hipExternalSemaphoreWaitParams* parameters,
                                                 unsigned count) {
  return hipWaitExternalSemaphoresAsync(semaphores, parameters, count, nullptr);
}

template <class... P>
hipError_t hipLaunchKernel(void (*kernel)(P...), dim3 grid, dim3 block, void** arguments,
                           size_t shared_bytes = 0, hipStream_t stream = nullptr) {
  return hipLaunchKernel((const void*)kernel, grid, block, arguments, shared_bytes, stream);
}

template <class... P>
hipError_t hipLaunchCooperativeKernel(void (*kernel)(P...), dim3 grid, dim3 block, void** arguments,
                                      size_t shared_bytes = 0) {
  return hipLaunchCooperativeKernel((const void*)kernel, grid, block, arguments, shared_bytes);
}

template <class... P, class... Arguments>
hipError_t cwLaunchKernelEx(const cwLaunchConfig_t* config, void (*kernel)(P...), Arguments&&... arguments) {
  return [&](P... converted) {
    void* addresses[] = {(void*)__builtin_addressof(converted)..., nullptr};
    return cwLaunchKernelExC(config, (const void*)kernel, addresses);
  }(static_cast<Arguments&&>(arguments)...);
}

template <class... P>
hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, void (*kernel)(P...)) {
  return hipFuncGetAttributes(attributes, (const void*)kernel);
}

template <class... P>
hipError_t hipFuncSetAttribute(void (*kernel)(P...), hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute((const void*)kernel, attribute, value);
}

template <class... P>
hipError_t hipFuncSetCacheConfig(void (*kernel)(P...), hipFuncCache_t config) {
  return hipFuncSetCacheConfig((const void*)kernel, config);
}

template <class... P>
hipError_t hipFuncSetSharedMemConfig(void (*kernel)(P...), hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig((const void*)kernel, config);
}

template <class... P>
hipError_t hipGetFuncBySymbol(hipFunction_t* function, void (*kernel)(P...)) {
  return hipGetFuncBySymbol(function, (const void*)kernel);
}

template <class... P>
hipError_t cwOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, void (*kernel)(P...), int blocks,
                                                   int block_size) {
  return cwOccupancyAvailableDynamicSMemPerBlock(bytes, (const void*)kernel, blocks, block_size);
}

// HIP's two templates are ambiguous for most types of limit, and one of them takes the kernel for a handle.
template <class... P, class Limit = int>
CW_PREFER hipError_t hipOccupancyMaxPotentialBlockSize(int* grid, int* block, void (*kernel)(P...),
                                                       size_t shared_bytes = 0, Limit block_limit = 0) {
  return hipOccupancyMaxPotentialBlockSize(grid, block, (const void*)kernel, shared_bytes, (int)block_limit);
}

#endif
