// The C++ overloads of the runtime API: typed pointers, kernels, symbols and texture references.
#pragma once

#include "../cuda_runtime_api.h"

cudaError_t cudaEventCreate(cudaEvent_t*, unsigned);
cudaError_t cudaMallocHost(void**, size_t, unsigned);
cudaError_t cudaMallocAsync(void**, size_t, cudaMemPool_t, cudaStream_t);

// A template needs a body to be called with a local type.
#define CW_GENERIC(name, ...)     \
  template <class T>              \
  cudaError_t name(__VA_ARGS__) { \
    return {};                    \
  }                               \
  static_assert(true, "")

CW_GENERIC(cudaMalloc, T**, size_t);
CW_GENERIC(cudaMallocAsync, T**, size_t, cudaStream_t);
CW_GENERIC(cudaMallocAsync, T**, size_t, cudaMemPool_t, cudaStream_t);
CW_GENERIC(cudaMallocFromPoolAsync, T**, size_t, cudaMemPool_t, cudaStream_t);
CW_GENERIC(cudaMallocHost, T**, size_t, unsigned = 0);
CW_GENERIC(cudaMallocManaged, T**, size_t, unsigned = cudaMemAttachGlobal);
CW_GENERIC(cudaMallocPitch, T**, size_t*, size_t, size_t);
CW_GENERIC(cudaHostAlloc, T**, size_t, unsigned);
CW_GENERIC(cudaHostGetDevicePointer, T**, void*, unsigned);
CW_GENERIC(cudaStreamAttachMemAsync, cudaStream_t, T*, size_t = 0, unsigned = cudaMemAttachSingle);

CW_GENERIC(cudaGetSymbolAddress, void**, const T&);
CW_GENERIC(cudaGetSymbolSize, size_t*, const T&);
CW_GENERIC(cudaMemcpyToSymbol, const T&, const void*, size_t, size_t = 0,
           cudaMemcpyKind = cudaMemcpyHostToDevice);
CW_GENERIC(cudaMemcpyFromSymbol, void*, const T&, size_t, size_t = 0,
           cudaMemcpyKind = cudaMemcpyDeviceToHost);
CW_GENERIC(cudaMemcpyToSymbolAsync, const T&, const void*, size_t, size_t = 0,
           cudaMemcpyKind = cudaMemcpyHostToDevice, cudaStream_t = 0);
CW_GENERIC(cudaMemcpyFromSymbolAsync, void*, const T&, size_t, size_t = 0,
           cudaMemcpyKind = cudaMemcpyDeviceToHost, cudaStream_t = 0);
CW_GENERIC(cudaGraphAddMemcpyNodeToSymbol, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t,
           const T&, const void*, size_t, size_t, cudaMemcpyKind);
CW_GENERIC(cudaGraphAddMemcpyNodeFromSymbol, cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t,
           void*, const T&, size_t, size_t, cudaMemcpyKind);
CW_GENERIC(cudaGraphMemcpyNodeSetParamsToSymbol, cudaGraphNode_t, const T&, const void*, size_t, size_t,
           cudaMemcpyKind);
CW_GENERIC(cudaGraphMemcpyNodeSetParamsFromSymbol, cudaGraphNode_t, void*, const T&, size_t, size_t,
           cudaMemcpyKind);
CW_GENERIC(cudaGraphExecMemcpyNodeSetParamsToSymbol, cudaGraphExec_t, cudaGraphNode_t, const T&, const void*,
           size_t, size_t, cudaMemcpyKind);
CW_GENERIC(cudaGraphExecMemcpyNodeSetParamsFromSymbol, cudaGraphExec_t, cudaGraphNode_t, void*, const T&,
           size_t, size_t, cudaMemcpyKind);

CW_GENERIC(cudaLaunchKernel, T*, dim3, dim3, void**, size_t = 0, cudaStream_t = 0);
CW_GENERIC(cudaLaunchCooperativeKernel, T*, dim3, dim3, void**, size_t = 0, cudaStream_t = 0);
template <class... Parameters, class... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t*, void (*)(Parameters...), Arguments&&...) {
  return {};
}
CW_GENERIC(cudaFuncGetAttributes, cudaFuncAttributes*, T*);
CW_GENERIC(cudaFuncSetAttribute, T*, cudaFuncAttribute, int);
CW_GENERIC(cudaFuncSetCacheConfig, T*, cudaFuncCache);
CW_GENERIC(cudaFuncSetSharedMemConfig, T*, cudaSharedMemConfig);
CW_GENERIC(cudaGetFuncBySymbol, cudaFunction_t*, T*);

CW_GENERIC(cudaOccupancyMaxActiveBlocksPerMultiprocessor, int*, T, int, size_t);
CW_GENERIC(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, int*, T, int, size_t, unsigned);
CW_GENERIC(cudaOccupancyAvailableDynamicSMemPerBlock, size_t*, T*, int, int);
CW_GENERIC(cudaOccupancyMaxPotentialBlockSize, int*, int*, T, size_t = 0, int = 0);
CW_GENERIC(cudaOccupancyMaxPotentialBlockSizeWithFlags, int*, int*, T, size_t = 0, int = 0, unsigned = 0);
template <class F, class K>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int*, int*, K, F, int = 0) {
  return {};
}
template <class F, class K>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int*, int*, K, F, int = 0, unsigned = 0) {
  return {};
}

template <class T>
cudaChannelFormatDesc cudaCreateChannelDesc() {
  return {};
}
cudaChannelFormatDesc cudaCreateChannelDescHalf();
cudaChannelFormatDesc cudaCreateChannelDescHalf1();
cudaChannelFormatDesc cudaCreateChannelDescHalf2();
cudaChannelFormatDesc cudaCreateChannelDescHalf4();
#undef CW_GENERIC

#ifdef __CUDACC__
#define CW_TEXTURE_TYPE __attribute__((device_builtin_texture_type))
#else
#define CW_TEXTURE_TYPE
#endif

// This is `texture`, which the front end respells before a `<`. CUDA 12 removed it, so programs may have
// their own.
template <class T, int Shape = cudaTextureType1D, cudaTextureReadMode Mode = cudaReadModeElementType>
struct CW_TEXTURE_TYPE __cwtex : textureReference {
  __cwtex(int = 0, cudaTextureFilterMode = cudaFilterModePoint,
          cudaTextureAddressMode = cudaAddressModeClamp);
  __cwtex(int, cudaTextureFilterMode, cudaTextureAddressMode, cudaChannelFormatDesc);
};

#define CW_TEXTURE_BINDER                          \
  template <class T, int S, cudaTextureReadMode M> \
  cudaError_t
#define CW_TEXTURE const __cwtex<T, S, M>&
CW_TEXTURE_BINDER cudaBindTexture(size_t*, CW_TEXTURE, const void*, size_t = UINT_MAX);
CW_TEXTURE_BINDER cudaBindTexture(size_t*, CW_TEXTURE, const void*, const cudaChannelFormatDesc&,
                                  size_t = UINT_MAX);
CW_TEXTURE_BINDER cudaBindTexture2D(size_t*, CW_TEXTURE, const void*, size_t, size_t, size_t);
CW_TEXTURE_BINDER cudaBindTexture2D(size_t*, CW_TEXTURE, const void*, const cudaChannelFormatDesc&, size_t,
                                    size_t, size_t);
CW_TEXTURE_BINDER cudaBindTextureToArray(CW_TEXTURE, cudaArray_const_t);
CW_TEXTURE_BINDER cudaBindTextureToArray(CW_TEXTURE, cudaArray_const_t, const cudaChannelFormatDesc&);
CW_TEXTURE_BINDER cudaBindTextureToMipmappedArray(CW_TEXTURE, cudaMipmappedArray_const_t);
CW_TEXTURE_BINDER cudaBindTextureToMipmappedArray(CW_TEXTURE, cudaMipmappedArray_const_t,
                                                  const cudaChannelFormatDesc&);
CW_TEXTURE_BINDER cudaUnbindTexture(CW_TEXTURE);
#undef CW_TEXTURE
#undef CW_TEXTURE_BINDER
#undef CW_TEXTURE_TYPE
