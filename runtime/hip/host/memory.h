// The signatures of CUDA's memory functions that HIP lacks.
#pragma once

#include "../base.h"

#define cwMemLocationTypeHost ((hipMemLocationType)2)

static inline int cwDeviceAt(hipMemLocation location) {
  return location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}

CW_OVERLOAD hipError_t hipMemPrefetchAsync(const void* pointer, size_t bytes, hipMemLocation location,
                                           unsigned flags, hipStream_t stream CW_DEFAULT(0)) {
  return flags ? hipErrorInvalidValue : hipMemPrefetchAsync(pointer, bytes, cwDeviceAt(location), stream);
}

CW_OVERLOAD hipError_t hipMemAdvise(const void* pointer, size_t bytes, hipMemoryAdvise advice,
                                    hipMemLocation location) {
  return hipMemAdvise(pointer, bytes, advice, cwDeviceAt(location));
}

typedef struct cwMemcpy3DPeerParms {
  hipArray_t srcArray;
  hipPos srcPos;
  hipPitchedPtr srcPtr;
  int srcDevice;
  hipArray_t dstArray;
  hipPos dstPos;
  hipPitchedPtr dstPtr;
  int dstDevice;
  hipExtent extent;
} cwMemcpy3DPeerParms;

// Addresses are unique across devices, so the copy needs no device numbers.
static inline hipMemcpy3DParms cwWithoutPeers(const cwMemcpy3DPeerParms* copy) {
  const hipMemcpy3DParms plain = {copy->srcArray, copy->srcPos, copy->srcPtr, copy->dstArray,
                                  copy->dstPos,   copy->dstPtr, copy->extent, hipMemcpyDeviceToDevice};
  return plain;
}

static inline hipError_t cwMemcpy3DPeer(const cwMemcpy3DPeerParms* copy) {
  const hipMemcpy3DParms plain = cwWithoutPeers(copy);
  return hipMemcpy3D(&plain);
}

static inline hipError_t cwMemcpy3DPeerAsync(const cwMemcpy3DPeerParms* copy,
                                             hipStream_t stream CW_DEFAULT(0)) {
  const hipMemcpy3DParms plain = cwWithoutPeers(copy);
  return hipMemcpy3DAsync(&plain, stream);
}

static inline hipError_t cwGraphicsResourceSetMapFlags(hipGraphicsResource_t resource, unsigned flags) {
  (void)flags;
  return resource ? hipSuccess : hipErrorInvalidHandle;
}

#ifndef __cplusplus

CW_OVERLOAD hipError_t hipHostMalloc(void** pointer, size_t bytes) {
  return hipHostMalloc(pointer, bytes, hipHostMallocDefault);
}

#else

inline hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* format, hipExtent extent) {
  return hipMalloc3DArray(array, format, extent, hipArrayDefault);
}

inline hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from,
                                          size_t from_x, size_t from_y, size_t width, size_t height) {
  return hipMemcpy2DArrayToArray(to, to_x, to_y, from, from_x, from_y, width, height,
                                 hipMemcpyDeviceToDevice);
}

template <class T>
CW_PREFER hipError_t hipHostGetDevicePointer(T** on_device, void* on_host, unsigned flags) {
  return hipHostGetDevicePointer((void**)on_device, on_host, flags);
}

template <class T>
hipError_t hipStreamAttachMemAsync(hipStream_t stream, const T* pointer, size_t bytes = 0,
                                   unsigned flags = hipMemAttachSingle) {
  return hipStreamAttachMemAsync(stream, (void*)pointer, bytes, flags);
}

template <class T>
hipError_t hipMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes, size_t offset = 0) {
  return hipMemcpyToSymbolAsync(symbol, from, bytes, offset, hipMemcpyHostToDevice, nullptr);
}

template <class T>
hipError_t hipMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset = 0) {
  return hipMemcpyFromSymbolAsync(to, symbol, bytes, offset, hipMemcpyDeviceToHost, nullptr);
}

#endif
