// The driver API's copies, fills and stream memory operations.
#pragma once

#include "memory.h"

static inline hipError_t cwMemcpyHtoD(cwDevicePtr to, const void* from, size_t bytes) {
  return hipMemcpyHtoD((void*)to, (void*)from, bytes);
}

static inline hipError_t cwMemcpyHtoDAsync(cwDevicePtr to, const void* from, size_t bytes,
                                           hipStream_t stream) {
  return hipMemcpyHtoDAsync((void*)to, (void*)from, bytes, stream);
}

static inline hipError_t cwMemcpyDtoH(void* to, cwDevicePtr from, size_t bytes) {
  return hipMemcpyDtoH(to, (void*)from, bytes);
}

static inline hipError_t cwMemcpyDtoHAsync(void* to, cwDevicePtr from, size_t bytes, hipStream_t stream) {
  return hipMemcpyDtoHAsync(to, (void*)from, bytes, stream);
}

static inline hipError_t cwMemcpyDtoD(cwDevicePtr to, cwDevicePtr from, size_t bytes) {
  return hipMemcpyDtoD((void*)to, (void*)from, bytes);
}

static inline hipError_t cwMemcpyDtoDAsync(cwDevicePtr to, cwDevicePtr from, size_t bytes,
                                           hipStream_t stream) {
  return hipMemcpyDtoDAsync((void*)to, (void*)from, bytes, stream);
}

static inline hipError_t cwMemcpyDtoA(hipArray_t to, size_t offset, cwDevicePtr from, size_t bytes) {
  return hipMemcpyDtoA(to, offset, (void*)from, bytes);
}

static inline hipError_t cwMemcpyAtoD(cwDevicePtr to, hipArray_t from, size_t offset, size_t bytes) {
  return hipMemcpyAtoD((void*)to, from, offset, bytes);
}

static inline hipError_t cwDrvMemcpy(cwDevicePtr to, cwDevicePtr from, size_t bytes) {
  return hipMemcpy((void*)to, (void*)from, bytes, hipMemcpyDefault);
}

static inline hipError_t cwDrvMemcpyAsync(cwDevicePtr to, cwDevicePtr from, size_t bytes,
                                          hipStream_t stream) {
  return hipMemcpyAsync((void*)to, (void*)from, bytes, hipMemcpyDefault, stream);
}

// Addresses are unique across contexts.
static inline hipError_t cwDrvMemcpyPeer(cwDevicePtr to, hipCtx_t to_context, cwDevicePtr from,
                                         hipCtx_t from_context, size_t bytes) {
  (void)to_context, (void)from_context;
  return cwMemcpyDtoD(to, from, bytes);
}

static inline hipError_t cwDrvMemcpyPeerAsync(cwDevicePtr to, hipCtx_t to_context, cwDevicePtr from,
                                              hipCtx_t from_context, size_t bytes, hipStream_t stream) {
  (void)to_context, (void)from_context;
  return cwMemcpyDtoDAsync(to, from, bytes, stream);
}

// hip_Memcpy2D and HIP_MEMCPY3D, with integer addresses.

typedef struct cwMemcpy2DDesc {
  size_t srcXInBytes, srcY;
  hipMemoryType srcMemoryType;
  const void* srcHost;
  cwDevicePtr srcDevice;
  hipArray_t srcArray;
  size_t srcPitch;
  size_t dstXInBytes, dstY;
  hipMemoryType dstMemoryType;
  void* dstHost;
  cwDevicePtr dstDevice;
  hipArray_t dstArray;
  size_t dstPitch;
  size_t WidthInBytes, Height;
} cwMemcpy2DDesc;
static_assert(sizeof(cwMemcpy2DDesc) == sizeof(hip_Memcpy2D), "HIP's layout has changed");

typedef struct cwMemcpy3DDesc {
  size_t srcXInBytes, srcY, srcZ, srcLOD;
  hipMemoryType srcMemoryType;
  const void* srcHost;
  cwDevicePtr srcDevice;
  hipArray_t srcArray;
  size_t srcPitch, srcHeight;
  size_t dstXInBytes, dstY, dstZ, dstLOD;
  hipMemoryType dstMemoryType;
  void* dstHost;
  cwDevicePtr dstDevice;
  hipArray_t dstArray;
  size_t dstPitch, dstHeight;
  size_t WidthInBytes, Height, Depth;
} cwMemcpy3DDesc;
static_assert(sizeof(cwMemcpy3DDesc) == sizeof(HIP_MEMCPY3D), "HIP's layout has changed");

static inline hipError_t cwDrvMemcpy2D(const cwMemcpy2DDesc* copy) {
  return hipMemcpyParam2D((const hip_Memcpy2D*)copy);
}

static inline hipError_t cwDrvMemcpy2DAsync(const cwMemcpy2DDesc* copy, hipStream_t stream) {
  return hipMemcpyParam2DAsync((const hip_Memcpy2D*)copy, stream);
}

static inline hipError_t cwDrvMemcpy3D(const cwMemcpy3DDesc* copy) {
  return hipDrvMemcpy3D((const HIP_MEMCPY3D*)copy);
}

static inline hipError_t cwDrvMemcpy3DAsync(const cwMemcpy3DDesc* copy, hipStream_t stream) {
  return hipDrvMemcpy3DAsync((const HIP_MEMCPY3D*)copy, stream);
}

// Each family of fills: a run, a run on a stream, and a rectangle.
#define CW_DEFINE_FILLS(bits, Value)                                                                  \
  static inline hipError_t cwMemsetD##bits(cwDevicePtr to, Value value, size_t count) {               \
    return hipMemsetD##bits((void*)to, value, count);                                                 \
  }                                                                                                   \
  static inline hipError_t cwMemsetD##bits##Async(cwDevicePtr to, Value value, size_t count,          \
                                                  hipStream_t stream) {                               \
    return hipMemsetD##bits##Async((void*)to, value, count, stream);                                  \
  }                                                                                                   \
  static inline hipError_t cwMemsetD2D##bits(cwDevicePtr to, size_t pitch, Value value, size_t width, \
                                             size_t height) {                                         \
    hipError_t status = hipSuccess;                                                                   \
    for (size_t row = 0; row < height && status == hipSuccess; ++row) {                               \
      status = cwMemsetD##bits(to + row * pitch, value, width);                                       \
    }                                                                                                 \
    return status;                                                                                    \
  }
CW_DEFINE_FILLS(8, uint8_t)
CW_DEFINE_FILLS(16, uint16_t)
CW_DEFINE_FILLS(32, uint32_t)
#undef CW_DEFINE_FILLS

#define cwStreamWriteValueDefault 0

static inline hipError_t cwStreamWaitValue32(hipStream_t stream, cwDevicePtr address, uint32_t value,
                                             unsigned flags) {
  return hipStreamWaitValue32(stream, (void*)address, value, flags, UINT32_MAX);
}

static inline hipError_t cwStreamWriteValue32(hipStream_t stream, cwDevicePtr address, uint32_t value,
                                              unsigned flags) {
  return hipStreamWriteValue32(stream, (void*)address, value, flags);
}

static inline hipError_t cwStreamWaitValue64(hipStream_t stream, cwDevicePtr address, uint64_t value,
                                             unsigned flags) {
  return hipStreamWaitValue64(stream, (void*)address, value, flags, UINT64_MAX);
}

static inline hipError_t cwStreamWriteValue64(hipStream_t stream, cwDevicePtr address, uint64_t value,
                                              unsigned flags) {
  return hipStreamWriteValue64(stream, (void*)address, value, flags);
}
