// Streams, events, kernels and occupancy. A kernel is known by its address.
#pragma once

#include "types.h"

CW_EXTERN cwError_t cwStreamCreate(cwStream_t* stream);
CW_EXTERN cwError_t cwStreamCreateWithFlags(cwStream_t* stream, unsigned flags);
CW_EXTERN cwError_t cwStreamCreateWithPriority(cwStream_t* stream, unsigned flags, int priority);
CW_EXTERN cwError_t cwStreamDestroy(cwStream_t stream);
CW_EXTERN cwError_t cwStreamSynchronize(cwStream_t stream);
CW_EXTERN cwError_t cwStreamQuery(cwStream_t stream);
CW_EXTERN cwError_t cwStreamWaitEvent(cwStream_t stream, cwEvent_t event, unsigned flags CW_DEFAULT(0));
CW_EXTERN cwError_t cwStreamAddCallback(cwStream_t stream, cwStreamCallback_t callback, void* data,
                                        unsigned flags);
CW_EXTERN cwError_t cwLaunchHostFunc(cwStream_t stream, cwHostFn_t function, void* data);
CW_EXTERN cwError_t cwStreamGetFlags(cwStream_t stream, unsigned* flags);
CW_EXTERN cwError_t cwStreamGetPriority(cwStream_t stream, int* priority);
CW_EXTERN cwError_t cwStreamGetId(cwStream_t stream, unsigned long long* id);
CW_EXTERN cwError_t cwStreamGetDevice(cwStream_t stream, int* device);
CW_EXTERN cwError_t cwStreamIsCapturing(cwStream_t stream, enum cwStreamCaptureStatus* status);
CW_EXTERN cwError_t cwStreamSetAttribute(cwStream_t stream, cwLaunchAttributeID attribute,
                                         const cwLaunchAttributeValue* value);
CW_EXTERN cwError_t cwStreamGetAttribute(cwStream_t stream, cwLaunchAttributeID attribute,
                                         cwLaunchAttributeValue* value);
CW_EXTERN cwError_t cwStreamCopyAttributes(cwStream_t to, cwStream_t from);
CW_EXTERN cwError_t cwDeviceGetStreamPriorityRange(int* least, int* greatest);

CW_EXTERN cwError_t cwEventCreate(cwEvent_t* event);
CW_EXTERN cwError_t cwEventCreateWithFlags(cwEvent_t* event, unsigned flags);
CW_EXTERN cwError_t cwEventDestroy(cwEvent_t event);
CW_EXTERN cwError_t cwEventRecord(cwEvent_t event, cwStream_t stream CW_DEFAULT(nullptr));
CW_EXTERN cwError_t cwEventRecordWithFlags(cwEvent_t event, cwStream_t stream CW_DEFAULT(nullptr),
                                           unsigned flags CW_DEFAULT(0));
CW_EXTERN cwError_t cwEventQuery(cwEvent_t event);
CW_EXTERN cwError_t cwEventSynchronize(cwEvent_t event);
CW_EXTERN cwError_t cwEventElapsedTime(float* milliseconds, cwEvent_t start, cwEvent_t end);

CW_EXTERN cwError_t cwLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                   size_t shared_bytes, cwStream_t stream);
CW_EXTERN cwError_t cwLaunchKernelExC(const cwLaunchConfig_t* config, const void* kernel, void** arguments);
CW_EXTERN cwError_t cwFuncGetAttributes(struct cwFuncAttributes* attributes, const void* kernel);
CW_EXTERN cwError_t cwFuncSetAttribute(const void* kernel, enum cwFuncAttribute attribute, int value);
CW_EXTERN cwError_t cwFuncSetCacheConfig(const void* kernel, enum cwFuncCache preference);
CW_EXTERN cwError_t cwFuncSetSharedMemConfig(const void* kernel, enum cwSharedMemConfig bank_size);

CW_EXTERN cwError_t cwOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel, int threads,
                                                                size_t shared_bytes);
CW_EXTERN cwError_t cwOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel,
                                                                         int threads, size_t shared_bytes,
                                                                         unsigned flags);
CW_EXTERN cwError_t cwOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, const void* kernel, int blocks,
                                                            int threads);
