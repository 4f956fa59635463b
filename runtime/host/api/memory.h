// Allocations, copies, device variables and pools. A device variable is known by its address on the host.
#pragma once

#include "types.h"

CW_EXTERN cwError_t cwMalloc(void** pointer, size_t bytes);
CW_EXTERN cwError_t cwMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height);
CW_EXTERN cwError_t cwMalloc3D(struct cwPitchedPtr* pointer, struct cwExtent extent);
CW_EXTERN cwError_t cwMallocManaged(void** pointer, size_t bytes,
                                    unsigned flags CW_DEFAULT(cwMemAttachGlobal));
CW_EXTERN cwError_t cwFree(void* pointer);
CW_EXTERN cwError_t cwMemGetInfo(size_t* free, size_t* total);
CW_EXTERN cwError_t cwPointerGetAttributes(struct cwPointerAttributes* attributes, const void* pointer);

CW_EXTERN cwError_t cwMallocHost(void** pointer, size_t bytes);
CW_EXTERN cwError_t cwHostAlloc(void** pointer, size_t bytes, unsigned flags);
CW_EXTERN cwError_t cwFreeHost(void* pointer);
CW_EXTERN cwError_t cwHostRegister(void* pointer, size_t bytes, unsigned flags);
CW_EXTERN cwError_t cwHostUnregister(void* pointer);
CW_EXTERN cwError_t cwHostGetDevicePointer(void** on_device, void* on_host, unsigned flags);
CW_EXTERN cwError_t cwHostGetFlags(unsigned* flags, void* pointer);

CW_EXTERN cwError_t cwMemPrefetchAsync(const void* pointer, size_t bytes, struct cwMemLocation location,
                                       unsigned flags, cwStream_t stream CW_DEFAULT(nullptr));
CW_EXTERN cwError_t cwMemAdvise(const void* pointer, size_t bytes, enum cwMemoryAdvise advice,
                                struct cwMemLocation location);
CW_EXTERN cwError_t cwStreamAttachMemAsync(cwStream_t stream, void* pointer, size_t bytes CW_DEFAULT(0),
                                           unsigned flags CW_DEFAULT(cwMemAttachSingle));

CW_EXTERN cwError_t cwMemcpy(void* to, const void* from, size_t bytes, enum cwMemcpyKind kind);
CW_EXTERN cwError_t cwMemcpyAsync(void* to, const void* from, size_t bytes, enum cwMemcpyKind kind,
                                  cwStream_t stream CW_DEFAULT(nullptr));
CW_EXTERN cwError_t cwMemcpy2D(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width,
                               size_t height, enum cwMemcpyKind kind);
CW_EXTERN cwError_t cwMemcpy2DAsync(void* to, size_t to_pitch, const void* from, size_t from_pitch,
                                    size_t width, size_t height, enum cwMemcpyKind kind,
                                    cwStream_t stream CW_DEFAULT(nullptr));
CW_EXTERN cwError_t cwMemcpy3D(const struct cwMemcpy3DParms* copy);
CW_EXTERN cwError_t cwMemcpy3DAsync(const struct cwMemcpy3DParms* copy,
                                    cwStream_t stream CW_DEFAULT(nullptr));
CW_EXTERN cwError_t cwMemcpyPeer(void* to, int to_device, const void* from, int from_device, size_t bytes);
CW_EXTERN cwError_t cwMemcpyPeerAsync(void* to, int to_device, const void* from, int from_device,
                                      size_t bytes, cwStream_t stream CW_DEFAULT(nullptr));
CW_EXTERN cwError_t cwMemcpy3DPeer(const struct cwMemcpy3DPeerParms* copy);
CW_EXTERN cwError_t cwMemcpy3DPeerAsync(const struct cwMemcpy3DPeerParms* copy,
                                        cwStream_t stream CW_DEFAULT(nullptr));

CW_EXTERN cwError_t cwMemset(void* to, int byte, size_t bytes);
CW_EXTERN cwError_t cwMemsetAsync(void* to, int byte, size_t bytes, cwStream_t stream CW_DEFAULT(nullptr));
CW_EXTERN cwError_t cwMemset2D(void* to, size_t pitch, int byte, size_t width, size_t height);
CW_EXTERN cwError_t cwMemset2DAsync(void* to, size_t pitch, int byte, size_t width, size_t height,
                                    cwStream_t stream CW_DEFAULT(nullptr));
CW_EXTERN cwError_t cwMemset3D(struct cwPitchedPtr to, int byte, struct cwExtent extent);
CW_EXTERN cwError_t cwMemset3DAsync(struct cwPitchedPtr to, int byte, struct cwExtent extent,
                                    cwStream_t stream CW_DEFAULT(nullptr));

CW_EXTERN cwError_t cwGetSymbolAddress(void** on_device, const void* symbol);
CW_EXTERN cwError_t cwGetSymbolSize(size_t* bytes, const void* symbol);
CW_EXTERN cwError_t cwMemcpyToSymbol(const void* symbol, const void* from, size_t bytes,
                                     size_t offset CW_DEFAULT(0),
                                     enum cwMemcpyKind kind CW_DEFAULT(cwMemcpyHostToDevice));
CW_EXTERN cwError_t cwMemcpyFromSymbol(void* to, const void* symbol, size_t bytes,
                                       size_t offset CW_DEFAULT(0),
                                       enum cwMemcpyKind kind CW_DEFAULT(cwMemcpyDeviceToHost));
CW_EXTERN cwError_t cwMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes, size_t offset,
                                          enum cwMemcpyKind kind, cwStream_t stream CW_DEFAULT(nullptr));
CW_EXTERN cwError_t cwMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes, size_t offset,
                                            enum cwMemcpyKind kind, cwStream_t stream CW_DEFAULT(nullptr));

CW_EXTERN cwError_t cwMallocAsync(void** pointer, size_t bytes, cwStream_t stream);
CW_EXTERN cwError_t cwMallocFromPoolAsync(void** pointer, size_t bytes, cwMemPool_t pool, cwStream_t stream);
CW_EXTERN cwError_t cwFreeAsync(void* pointer, cwStream_t stream);
CW_EXTERN cwError_t cwDeviceGetDefaultMemPool(cwMemPool_t* pool, int device);
CW_EXTERN cwError_t cwDeviceGetMemPool(cwMemPool_t* pool, int device);
CW_EXTERN cwError_t cwDeviceSetMemPool(int device, cwMemPool_t pool);
CW_EXTERN cwError_t cwMemPoolCreate(cwMemPool_t* pool, const struct cwMemPoolProps* properties);
CW_EXTERN cwError_t cwMemPoolDestroy(cwMemPool_t pool);
CW_EXTERN cwError_t cwMemPoolTrimTo(cwMemPool_t pool, size_t bytes_to_keep);
CW_EXTERN cwError_t cwMemPoolSetAttribute(cwMemPool_t pool, enum cwMemPoolAttr attribute, void* value);
CW_EXTERN cwError_t cwMemPoolGetAttribute(cwMemPool_t pool, enum cwMemPoolAttr attribute, void* value);

static inline struct cwPitchedPtr make_cwPitchedPtr(void* pointer, size_t pitch, size_t width,
                                                    size_t height) {
  const struct cwPitchedPtr result = {pointer, pitch, width, height};
  return result;
}

static inline struct cwPos make_cwPos(size_t x, size_t y, size_t z) {
  const struct cwPos result = {x, y, z};
  return result;
}

static inline struct cwExtent make_cwExtent(size_t width, size_t height, size_t depth) {
  const struct cwExtent result = {width, height, depth};
  return result;
}
