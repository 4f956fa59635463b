// Names and signatures that CUDA 13 removed and that programs still use.
#pragma once

#include "../driver_types.h"

struct textureReference {
  int normalized;
  enum cudaTextureFilterMode filterMode;
  enum cudaTextureAddressMode addressMode[3];
  struct cudaChannelFormatDesc channelDesc;
  int sRGB;
  unsigned maxAnisotropy;
  enum cudaTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
};

struct cudaLaunchParams {
  void* func;
  dim3 gridDim, blockDim;
  void** args;
  size_t sharedMem;
  cudaStream_t stream;
};

#define cudaCooperativeLaunchMultiDeviceNoPreSync 1
#define cudaCooperativeLaunchMultiDeviceNoPostSync 2

CW_BEGIN_C

cudaError_t cudaThreadExit(void);
cudaError_t cudaThreadSynchronize(void);
cudaError_t cudaThreadGetLimit(size_t*, enum cudaLimit);
cudaError_t cudaThreadSetLimit(enum cudaLimit, size_t);
cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache*);
cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache);
cudaError_t cudaLaunchCooperativeKernelMultiDevice(struct cudaLaunchParams*, unsigned,
                                                   unsigned CW_DEFAULT(0));
cudaError_t cudaMemAdvise_v2(const void*, size_t, enum cudaMemoryAdvise, struct cudaMemLocation);
cudaError_t cudaMemPrefetchAsync_v2(const void*, size_t, struct cudaMemLocation, unsigned,
                                    cudaStream_t CW_DEFAULT(0));
cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t, enum cudaStreamCaptureStatus*,
                                        unsigned long long* CW_DEFAULT(0), cudaGraph_t* CW_DEFAULT(0),
                                        const cudaGraphNode_t** CW_DEFAULT(0), size_t* CW_DEFAULT(0));

cudaError_t cudaBindTexture(size_t*, const struct textureReference*, const void*,
                            const struct cudaChannelFormatDesc*, size_t CW_DEFAULT(UINT_MAX));
cudaError_t cudaBindTexture2D(size_t*, const struct textureReference*, const void*,
                              const struct cudaChannelFormatDesc*, size_t, size_t, size_t);
cudaError_t cudaBindTextureToArray(const struct textureReference*, cudaArray_const_t,
                                   const struct cudaChannelFormatDesc*);
cudaError_t cudaBindTextureToMipmappedArray(const struct textureReference*, cudaMipmappedArray_const_t,
                                            const struct cudaChannelFormatDesc*);
cudaError_t cudaUnbindTexture(const struct textureReference*);
cudaError_t cudaGetTextureReference(const struct textureReference**, const void*);
cudaError_t cudaGetTextureAlignmentOffset(size_t*, const struct textureReference*);

CW_END_C

CW_OVERLOAD cudaError_t cudaMemAdvise(const void*, size_t, enum cudaMemoryAdvise, int);
CW_OVERLOAD cudaError_t cudaMemPrefetchAsync(const void*, size_t, int, cudaStream_t CW_DEFAULT(0));
CW_OVERLOAD cudaError_t cudaGraphInstantiate(cudaGraphExec_t*, cudaGraph_t, cudaGraphNode_t*, char*, size_t);
CW_OVERLOAD cudaError_t cudaGraphExecUpdate(cudaGraphExec_t, cudaGraph_t, cudaGraphNode_t*,
                                            enum cudaGraphExecUpdateResult*);
CW_OVERLOAD cudaError_t cudaGraphAddNode(cudaGraphNode_t*, cudaGraph_t, const cudaGraphNode_t*, size_t,
                                         struct cudaGraphNodeParams*);
CW_OVERLOAD cudaError_t cudaGraphAddDependencies(cudaGraph_t, const cudaGraphNode_t*, const cudaGraphNode_t*,
                                                 size_t);
CW_OVERLOAD cudaError_t cudaGraphRemoveDependencies(cudaGraph_t, const cudaGraphNode_t*,
                                                    const cudaGraphNode_t*, size_t);
CW_OVERLOAD cudaError_t cudaGraphGetEdges(cudaGraph_t, cudaGraphNode_t*, cudaGraphNode_t*, size_t*);
CW_OVERLOAD cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t, cudaGraphNode_t*, size_t*);
CW_OVERLOAD cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t, cudaGraphNode_t*, size_t*);
CW_OVERLOAD cudaError_t cudaStreamGetCaptureInfo(cudaStream_t, enum cudaStreamCaptureStatus*,
                                                 unsigned long long*, cudaGraph_t*, const cudaGraphNode_t**,
                                                 size_t*);
CW_OVERLOAD cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t, cudaGraphNode_t*, size_t,
                                                            unsigned CW_DEFAULT(0));
