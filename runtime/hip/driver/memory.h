// The driver API's allocations, virtual memory and resources.
#pragma once

#include "../host/memory.h"

// CUdeviceptr. Programs do arithmetic on it, which HIP's void* does not allow.
typedef unsigned long long cwDevicePtr;

static inline hipError_t cwMemAlloc(cwDevicePtr* address, size_t bytes) {
  return hipMalloc((void**)address, bytes);
}

static inline hipError_t cwMemAllocPitch(cwDevicePtr* address, size_t* pitch, size_t width, size_t height,
                                         unsigned element_size) {
  return hipMemAllocPitch((void**)address, pitch, width, height, element_size);
}

static inline hipError_t cwMemAllocManaged(cwDevicePtr* address, size_t bytes, unsigned flags) {
  return hipMallocManaged((void**)address, bytes, flags);
}

static inline hipError_t cwMemAllocAsync(cwDevicePtr* address, size_t bytes, hipStream_t stream) {
  return hipMallocAsync((void**)address, bytes, stream);
}

static inline hipError_t cwMemAllocFromPoolAsync(cwDevicePtr* address, size_t bytes, hipMemPool_t pool,
                                                 hipStream_t stream) {
  return hipMallocFromPoolAsync((void**)address, bytes, pool, stream);
}

static inline hipError_t cwMemFree(cwDevicePtr address) { return hipFree((void*)address); }

static inline hipError_t cwMemFreeAsync(cwDevicePtr address, hipStream_t stream) {
  return hipFreeAsync((void*)address, stream);
}

static inline hipError_t cwMemGetAddressRange(cwDevicePtr* base, size_t* bytes, cwDevicePtr address) {
  return hipMemGetAddressRange((void**)base, bytes, (void*)address);
}

static inline hipError_t cwMemHostGetDevicePointer(cwDevicePtr* address, void* on_host, unsigned flags) {
  return hipHostGetDevicePointer((void**)address, on_host, flags);
}

static inline hipError_t cwModuleGetGlobal(cwDevicePtr* address, size_t* bytes, hipModule_t module,
                                           const char* name) {
  return hipModuleGetGlobal((void**)address, bytes, module, name);
}

static inline hipError_t cwPointerGetAttribute(void* value, hipPointer_attribute attribute,
                                               cwDevicePtr address) {
  return hipPointerGetAttribute(value, attribute, (void*)address);
}

static inline hipError_t cwIpcGetMemHandle(hipIpcMemHandle_t* handle, cwDevicePtr address) {
  return hipIpcGetMemHandle(handle, (void*)address);
}

static inline hipError_t cwIpcOpenMemHandle(cwDevicePtr* address, hipIpcMemHandle_t handle, unsigned flags) {
  return hipIpcOpenMemHandle((void**)address, handle, flags);
}

static inline hipError_t cwIpcCloseMemHandle(cwDevicePtr address) {
  return hipIpcCloseMemHandle((void*)address);
}

static inline hipError_t cwGraphicsResourceGetMappedPointer(cwDevicePtr* address, size_t* bytes,
                                                            hipGraphicsResource_t resource) {
  return hipGraphicsResourceGetMappedPointer((void**)address, bytes, resource);
}

static inline hipError_t cwStreamAttachMemAsync(hipStream_t stream, cwDevicePtr address, size_t bytes,
                                                unsigned flags) {
  return hipStreamAttachMemAsync(stream, (void*)address, bytes, flags);
}

static inline hipError_t cwDrvMemPrefetchAsync(cwDevicePtr address, size_t bytes, hipMemLocation location,
                                               unsigned flags, hipStream_t stream) {
  return hipMemPrefetchAsync((void*)address, bytes, location, flags, stream);
}

static inline hipError_t cwDrvMemAdvise(cwDevicePtr address, size_t bytes, hipMemoryAdvise advice,
                                        hipMemLocation location) {
  return hipMemAdvise((void*)address, bytes, advice, location);
}

CW_OVERLOAD hipError_t cwDrvMemPrefetchAsync(cwDevicePtr address, size_t bytes, hipDevice_t device,
                                             hipStream_t stream) {
  return hipMemPrefetchAsync((void*)address, bytes, device, stream);
}

CW_OVERLOAD hipError_t cwDrvMemAdvise(cwDevicePtr address, size_t bytes, hipMemoryAdvise advice,
                                      hipDevice_t device) {
  return hipMemAdvise((void*)address, bytes, advice, device);
}

// Virtual memory.

// hipMemAllocationProp, with CUDA's name for the second member.
typedef struct cwMemAllocationProp {
  hipMemAllocationType type;
  hipMemAllocationHandleType requestedHandleTypes;
  hipMemLocation location;
  void* win32HandleMetaData;
  struct {
    unsigned char compressionType, gpuDirectRDMACapable;
    unsigned short usage;
  } allocFlags;
} cwMemAllocationProp;
static_assert(sizeof(cwMemAllocationProp) == sizeof(hipMemAllocationProp), "HIP's layout has changed");

static inline hipError_t cwMemCreate(hipMemGenericAllocationHandle_t* handle, size_t bytes,
                                     const cwMemAllocationProp* properties, unsigned long long flags) {
  return hipMemCreate(handle, bytes, (const hipMemAllocationProp*)properties, flags);
}

static inline hipError_t cwMemGetAllocationGranularity(size_t* bytes, const cwMemAllocationProp* properties,
                                                       hipMemAllocationGranularity_flags option) {
  return hipMemGetAllocationGranularity(bytes, (const hipMemAllocationProp*)properties, option);
}

static inline hipError_t cwMemGetAllocationPropertiesFromHandle(cwMemAllocationProp* properties,
                                                                hipMemGenericAllocationHandle_t handle) {
  return hipMemGetAllocationPropertiesFromHandle((hipMemAllocationProp*)properties, handle);
}

static inline hipError_t cwMemAddressReserve(cwDevicePtr* address, size_t bytes, size_t alignment,
                                             cwDevicePtr wanted, unsigned long long flags) {
  return hipMemAddressReserve((void**)address, bytes, alignment, (void*)wanted, flags);
}

static inline hipError_t cwMemAddressFree(cwDevicePtr address, size_t bytes) {
  return hipMemAddressFree((void*)address, bytes);
}

static inline hipError_t cwMemMap(cwDevicePtr address, size_t bytes, size_t offset,
                                  hipMemGenericAllocationHandle_t handle, unsigned long long flags) {
  return hipMemMap((void*)address, bytes, offset, handle, flags);
}

static inline hipError_t cwMemUnmap(cwDevicePtr address, size_t bytes) {
  return hipMemUnmap((void*)address, bytes);
}

static inline hipError_t cwMemSetAccess(cwDevicePtr address, size_t bytes, const hipMemAccessDesc* access,
                                        size_t count) {
  return hipMemSetAccess((void*)address, bytes, access, count);
}

static inline hipError_t cwMemGetAccess(unsigned long long* flags, const hipMemLocation* location,
                                        cwDevicePtr address) {
  return hipMemGetAccess(flags, location, (void*)address);
}

// Arrays and textures.

// HIP_RESOURCE_DESC, with integer addresses.
typedef struct cwResourceDesc {
  HIPresourcetype resType;
  union {
    struct {
      hipArray_t hArray;
    } array;
    struct {
      hipMipmappedArray_t hMipmappedArray;
    } mipmap;
    struct {
      cwDevicePtr devPtr;
      hipArray_Format format;
      unsigned numChannels;
      size_t sizeInBytes;
    } linear;
    struct {
      cwDevicePtr devPtr;
      hipArray_Format format;
      unsigned numChannels;
      size_t width, height, pitchInBytes;
    } pitch2D;
    struct {
      int reserved[32];
    } reserved;
  } res;
  unsigned flags;
} cwResourceDesc;
static_assert(sizeof(cwResourceDesc) == sizeof(HIP_RESOURCE_DESC), "HIP's layout has changed");

static inline hipError_t cwTexObjectCreate(hipTextureObject_t* object, const cwResourceDesc* resource,
                                           const HIP_TEXTURE_DESC* sampling,
                                           const HIP_RESOURCE_VIEW_DESC* view) {
  return hipTexObjectCreate(object, (const HIP_RESOURCE_DESC*)resource, sampling, view);
}

static inline hipError_t cwMipmappedArrayCreate(hipMipmappedArray_t* array,
                                                const HIP_ARRAY3D_DESCRIPTOR* shape, unsigned levels) {
  return hipMipmappedArrayCreate(array, (HIP_ARRAY3D_DESCRIPTOR*)shape, levels);
}
