// The C++ overloads of the runtime API: typed pointers, kernels, symbols and texture references.
#pragma once

#include "../cuda_runtime_api.h"

cudaError_t cudaEventCreate(cudaEvent_t*, unsigned);
cudaError_t cudaMallocHost(void**, size_t, unsigned);
cudaError_t cudaMallocAsync(void**, size_t, cudaMemPool_t, cudaStream_t);

// clang-format off
template <class T> cudaError_t cudaMalloc(T**, size_t);
template <class T> cudaError_t cudaMallocAsync(T**, size_t, cudaStream_t);
template <class T> cudaError_t cudaMallocAsync(T**, size_t, cudaMemPool_t, cudaStream_t);
template <class T> cudaError_t cudaMallocFromPoolAsync(T**, size_t, cudaMemPool_t, cudaStream_t);
template <class T> cudaError_t cudaMallocHost(T**, size_t, unsigned = 0);
template <class T> cudaError_t cudaMallocManaged(T**, size_t, unsigned = cudaMemAttachGlobal);
template <class T> cudaError_t cudaMallocPitch(T**, size_t*, size_t, size_t);
template <class T> cudaError_t cudaHostAlloc(T**, size_t, unsigned);
template <class T> cudaError_t cudaHostGetDevicePointer(T**, void*, unsigned);
template <class T> cudaError_t cudaStreamAttachMemAsync(cudaStream_t, T*, size_t = 0,
                                                        unsigned = cudaMemAttachSingle);

template <class T> cudaError_t cudaGetSymbolAddress(void**, const T&);
template <class T> cudaError_t cudaGetSymbolSize(size_t*, const T&);
template <class T> cudaError_t cudaMemcpyToSymbol(const T&, const void*, size_t, size_t = 0,
                                                  cudaMemcpyKind = cudaMemcpyHostToDevice);
template <class T> cudaError_t cudaMemcpyFromSymbol(void*, const T&, size_t, size_t = 0,
                                                    cudaMemcpyKind = cudaMemcpyDeviceToHost);
template <class T> cudaError_t cudaMemcpyToSymbolAsync(
    const T&, const void*, size_t, size_t = 0, cudaMemcpyKind = cudaMemcpyHostToDevice, cudaStream_t = 0);
template <class T> cudaError_t cudaMemcpyFromSymbolAsync(
    void*, const T&, size_t, size_t = 0, cudaMemcpyKind = cudaMemcpyDeviceToHost, cudaStream_t = 0);
template <class T> cudaError_t cudaGraphAddMemcpyNodeToSymbol(
    cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, const T&, const void*, size_t, size_t,
    cudaMemcpyKind);
template <class T> cudaError_t cudaGraphAddMemcpyNodeFromSymbol(
    cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t, void*, const T&, size_t, size_t,
    cudaMemcpyKind);
template <class T> cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(
    cudaGraphNode_t, const T&, const void*, size_t, size_t, cudaMemcpyKind);
template <class T> cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(
    cudaGraphNode_t, void*, const T&, size_t, size_t, cudaMemcpyKind);
template <class T> cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(
    cudaGraphExec_t, cudaGraphNode_t, const T&, const void*, size_t, size_t, cudaMemcpyKind);
template <class T> cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(
    cudaGraphExec_t, cudaGraphNode_t, void*, const T&, size_t, size_t, cudaMemcpyKind);

template <class K> cudaError_t cudaLaunchKernel(K*, dim3, dim3, void**, size_t = 0, cudaStream_t = 0);
template <class K> cudaError_t cudaLaunchCooperativeKernel(K*, dim3, dim3, void**, size_t = 0,
                                                           cudaStream_t = 0);
template <class... Parameters, class... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t*, void (*)(Parameters...), Arguments&&...);
template <class K> cudaError_t cudaFuncGetAttributes(cudaFuncAttributes*, K*);
template <class K> cudaError_t cudaFuncSetAttribute(K*, cudaFuncAttribute, int);
template <class K> cudaError_t cudaFuncSetCacheConfig(K*, cudaFuncCache);
template <class K> cudaError_t cudaFuncSetSharedMemConfig(K*, cudaSharedMemConfig);
template <class K> cudaError_t cudaGetFuncBySymbol(cudaFunction_t*, K*);

template <class K> cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int*, K, int, size_t);
template <class K> cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int*, K, int, size_t,
                                                                                      unsigned);
template <class K> cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t*, K*, int, int);
template <class K> cudaError_t cudaOccupancyMaxPotentialBlockSize(int*, int*, K, size_t = 0, int = 0);
template <class K> cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int*, int*, K, size_t = 0, int = 0,
                                                                           unsigned = 0);
template <class F, class K>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int*, int*, K, F, int = 0);
template <class F, class K>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int*, int*, K, F, int = 0, unsigned = 0);

template <class T> cudaChannelFormatDesc cudaCreateChannelDesc();
// clang-format on
cudaChannelFormatDesc cudaCreateChannelDescHalf();
cudaChannelFormatDesc cudaCreateChannelDescHalf1();
cudaChannelFormatDesc cudaCreateChannelDescHalf2();
cudaChannelFormatDesc cudaCreateChannelDescHalf4();

#ifdef __CUDACC__
#define CW_TEXTURE_TYPE __attribute__((device_builtin_texture_type))
#else
#define CW_TEXTURE_TYPE
#endif

template <class T, int Shape = cudaTextureType1D, cudaTextureReadMode Mode = cudaReadModeElementType>
struct CW_TEXTURE_TYPE texture : textureReference {
  texture(int = 0, cudaTextureFilterMode = cudaFilterModePoint,
          cudaTextureAddressMode = cudaAddressModeClamp);
  texture(int, cudaTextureFilterMode, cudaTextureAddressMode, cudaChannelFormatDesc);
};

#define CW_TEXTURE_BINDER                          \
  template <class T, int S, cudaTextureReadMode M> \
  cudaError_t
#define CW_TEXTURE const texture<T, S, M>&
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
