// Devices and errors.
#pragma once

#include "types.h"

CW_EXTERN cwError_t cwGetLastError(void);
CW_EXTERN cwError_t cwPeekAtLastError(void);
/// CUDA's name for the error, so that a port prints what the original did.
CW_EXTERN const char* cwGetErrorName(cwError_t error);
CW_EXTERN const char* cwGetErrorString(cwError_t error);

CW_EXTERN cwError_t cwGetDeviceCount(int* count);
CW_EXTERN cwError_t cwGetDevice(int* device);
CW_EXTERN cwError_t cwSetDevice(int device);
CW_EXTERN cwError_t cwInitDevice(int device, unsigned device_flags, unsigned flags);
CW_EXTERN cwError_t cwSetValidDevices(int* devices, int count);
CW_EXTERN cwError_t cwChooseDevice(int* device, const struct cwDeviceProp* wanted);
CW_EXTERN cwError_t cwDeviceSynchronize(void);
CW_EXTERN cwError_t cwDeviceReset(void);

CW_EXTERN cwError_t cwGetDeviceProperties(struct cwDeviceProp* properties, int device);
CW_EXTERN cwError_t cwDeviceGetAttribute(int* value, enum cwDeviceAttr attribute, int device);
CW_EXTERN cwError_t cwDeviceGetPCIBusId(char* text, int size, int device);
CW_EXTERN cwError_t cwDeviceGetByPCIBusId(int* device, const char* text);
CW_EXTERN cwError_t cwDriverGetVersion(int* version);
CW_EXTERN cwError_t cwRuntimeGetVersion(int* version);

CW_EXTERN cwError_t cwSetDeviceFlags(unsigned flags);
CW_EXTERN cwError_t cwGetDeviceFlags(unsigned* flags);
CW_EXTERN cwError_t cwDeviceSetLimit(enum cwLimit limit, size_t value);
CW_EXTERN cwError_t cwDeviceGetLimit(size_t* value, enum cwLimit limit);
CW_EXTERN cwError_t cwDeviceSetCacheConfig(enum cwFuncCache preference);
CW_EXTERN cwError_t cwDeviceGetCacheConfig(enum cwFuncCache* preference);
CW_EXTERN cwError_t cwDeviceSetSharedMemConfig(enum cwSharedMemConfig bank_size);
CW_EXTERN cwError_t cwDeviceGetSharedMemConfig(enum cwSharedMemConfig* bank_size);
CW_EXTERN cwError_t cwCtxResetPersistingL2Cache(void);
CW_EXTERN cwError_t cwProfilerStart(void);
CW_EXTERN cwError_t cwProfilerStop(void);

CW_EXTERN cwError_t cwDeviceCanAccessPeer(int* can_access, int device, int peer);
CW_EXTERN cwError_t cwDeviceEnablePeerAccess(int peer, unsigned flags);
CW_EXTERN cwError_t cwDeviceDisablePeerAccess(int peer);
CW_EXTERN cwError_t cwDeviceGetP2PAttribute(int* value, enum cwDeviceP2PAttr attribute, int device, int peer);
