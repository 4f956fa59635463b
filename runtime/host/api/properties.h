// What a program can ask about a device.
#pragma once

#include <stddef.h>

typedef struct cwUUID_st {
  char bytes[16];
} cwUUID_t;

struct cwDeviceProp {
  char name[256];
  cwUUID_t uuid;
  char luid[8];
  unsigned int luidDeviceNodeMask;
  size_t totalGlobalMem;
  size_t sharedMemPerBlock;
  int regsPerBlock;
  int warpSize;
  size_t memPitch;
  int maxThreadsPerBlock;
  int maxThreadsDim[3];
  int maxGridSize[3];
  size_t totalConstMem;
  int major;
  int minor;
  size_t textureAlignment;
  size_t texturePitchAlignment;
  int multiProcessorCount;
  int integrated;
  int canMapHostMemory;
  int maxTexture1D;
  int maxTexture1DMipmap;
  int maxTexture2D[2];
  int maxTexture2DMipmap[2];
  int maxTexture2DLinear[3];
  int maxTexture2DGather[2];
  int maxTexture3D[3];
  int maxTexture3DAlt[3];
  int maxTextureCubemap;
  int maxTexture1DLayered[2];
  int maxTexture2DLayered[3];
  int maxTextureCubemapLayered[2];
  int maxSurface1D;
  int maxSurface2D[2];
  int maxSurface3D[3];
  int maxSurface1DLayered[2];
  int maxSurface2DLayered[3];
  int maxSurfaceCubemap;
  int maxSurfaceCubemapLayered[2];
  size_t surfaceAlignment;
  int concurrentKernels;
  int ECCEnabled;
  int pciBusID;
  int pciDeviceID;
  int pciDomainID;
  int tccDriver;
  int asyncEngineCount;
  int unifiedAddressing;
  int memoryBusWidth;
  int l2CacheSize;
  int persistingL2CacheMaxSize;
  int maxThreadsPerMultiProcessor;
  int streamPrioritiesSupported;
  int globalL1CacheSupported;
  int localL1CacheSupported;
  size_t sharedMemPerMultiprocessor;
  int regsPerMultiprocessor;
  int managedMemory;
  int isMultiGpuBoard;
  int multiGpuBoardGroupID;
  int hostNativeAtomicSupported;
  int pageableMemoryAccess;
  int concurrentManagedAccess;
  int computePreemptionSupported;
  int canUseHostPointerForRegisteredMem;
  int cooperativeLaunch;
  size_t sharedMemPerBlockOptin;
  int pageableMemoryAccessUsesHostPageTables;
  int directManagedMemAccessFromHost;
  int maxBlocksPerMultiProcessor;
  int accessPolicyMaxWindowSize;
  size_t reservedSharedMemPerBlock;
  int hostRegisterSupported;
  int hostRegisterReadOnlySupported;
  int timelineSemaphoreInteropSupported;
  int memoryPoolsSupported;
  int gpuDirectRDMASupported;
  unsigned int gpuDirectRDMAFlushWritesOptions;
  int gpuDirectRDMAWritesOrdering;
  unsigned int memoryPoolSupportedHandleTypes;
  int ipcEventSupported;
  int clusterLaunch;
  int unifiedFunctionPointers;

  // CUDA 13 has these as attributes only.
  int clockRate, memoryClockRate, computeMode, deviceOverlap, kernelExecTimeoutEnabled;
  int maxTexture1DLinear, singleToDoublePrecisionPerfRatio, cooperativeMultiDeviceLaunch;
};

// NOLINTBEGIN(performance-enum-size): C cannot choose.
enum cwDeviceAttr {
  cwDevAttrMaxThreadsPerBlock = 1,
  cwDevAttrMaxBlockDimX,
  cwDevAttrMaxBlockDimY,
  cwDevAttrMaxBlockDimZ,
  cwDevAttrMaxGridDimX,
  cwDevAttrMaxGridDimY,
  cwDevAttrMaxGridDimZ,
  cwDevAttrMaxSharedMemoryPerBlock,
  cwDevAttrTotalConstantMemory,
  cwDevAttrWarpSize,
  cwDevAttrMaxPitch,
  cwDevAttrMaxRegistersPerBlock,
  cwDevAttrClockRate,
  cwDevAttrTextureAlignment,
  cwDevAttrGpuOverlap,
  cwDevAttrMultiProcessorCount,
  cwDevAttrKernelExecTimeout,
  cwDevAttrIntegrated,
  cwDevAttrCanMapHostMemory,
  cwDevAttrComputeMode,
  cwDevAttrMaxTexture1DWidth,
  cwDevAttrMaxTexture2DWidth,
  cwDevAttrMaxTexture2DHeight,
  cwDevAttrMaxTexture3DWidth,
  cwDevAttrMaxTexture3DHeight,
  cwDevAttrMaxTexture3DDepth,
  cwDevAttrMaxTexture2DLayeredWidth,
  cwDevAttrMaxTexture2DLayeredHeight,
  cwDevAttrMaxTexture2DLayeredLayers,
  cwDevAttrSurfaceAlignment,
  cwDevAttrConcurrentKernels,
  cwDevAttrEccEnabled,
  cwDevAttrPciBusId,
  cwDevAttrPciDeviceId,
  cwDevAttrTccDriver,
  cwDevAttrMemoryClockRate,
  cwDevAttrGlobalMemoryBusWidth,
  cwDevAttrL2CacheSize,
  cwDevAttrMaxThreadsPerMultiProcessor,
  cwDevAttrAsyncEngineCount,
  cwDevAttrUnifiedAddressing,
  cwDevAttrMaxTexture1DLayeredWidth,
  cwDevAttrMaxTexture1DLayeredLayers,
  cwDevAttrMaxTexture2DGatherWidth = 45,
  cwDevAttrMaxTexture2DGatherHeight,
  cwDevAttrMaxTexture3DWidthAlt,
  cwDevAttrMaxTexture3DHeightAlt,
  cwDevAttrMaxTexture3DDepthAlt,
  cwDevAttrPciDomainId,
  cwDevAttrTexturePitchAlignment,
  cwDevAttrMaxTextureCubemapWidth,
  cwDevAttrMaxTextureCubemapLayeredWidth,
  cwDevAttrMaxTextureCubemapLayeredLayers,
  cwDevAttrMaxSurface1DWidth,
  cwDevAttrMaxSurface2DWidth,
  cwDevAttrMaxSurface2DHeight,
  cwDevAttrMaxSurface3DWidth,
  cwDevAttrMaxSurface3DHeight,
  cwDevAttrMaxSurface3DDepth,
  cwDevAttrMaxSurface1DLayeredWidth,
  cwDevAttrMaxSurface1DLayeredLayers,
  cwDevAttrMaxSurface2DLayeredWidth,
  cwDevAttrMaxSurface2DLayeredHeight,
  cwDevAttrMaxSurface2DLayeredLayers,
  cwDevAttrMaxSurfaceCubemapWidth,
  cwDevAttrMaxSurfaceCubemapLayeredWidth,
  cwDevAttrMaxSurfaceCubemapLayeredLayers,
  cwDevAttrMaxTexture1DLinearWidth,
  cwDevAttrMaxTexture2DLinearWidth,
  cwDevAttrMaxTexture2DLinearHeight,
  cwDevAttrMaxTexture2DLinearPitch,
  cwDevAttrMaxTexture2DMipmappedWidth,
  cwDevAttrMaxTexture2DMipmappedHeight,
  cwDevAttrComputeCapabilityMajor,
  cwDevAttrComputeCapabilityMinor,
  cwDevAttrMaxTexture1DMipmappedWidth,
  cwDevAttrStreamPrioritiesSupported,
  cwDevAttrGlobalL1CacheSupported,
  cwDevAttrLocalL1CacheSupported,
  cwDevAttrMaxSharedMemoryPerMultiprocessor,
  cwDevAttrMaxRegistersPerMultiprocessor,
  cwDevAttrManagedMemory,
  cwDevAttrIsMultiGpuBoard,
  cwDevAttrMultiGpuBoardGroupID,
  cwDevAttrHostNativeAtomicSupported,
  cwDevAttrSingleToDoublePrecisionPerfRatio,
  cwDevAttrPageableMemoryAccess,
  cwDevAttrConcurrentManagedAccess,
  cwDevAttrComputePreemptionSupported,
  cwDevAttrCanUseHostPointerForRegisteredMem,
  cwDevAttrCooperativeLaunch = 95,
  cwDevAttrMaxSharedMemoryPerBlockOptin = 97,
  cwDevAttrHostRegisterSupported = 99,
  cwDevAttrPageableMemoryAccessUsesHostPageTables,
  cwDevAttrDirectManagedMemAccessFromHost,
  cwDevAttrMaxBlocksPerMultiprocessor = 106,
  cwDevAttrMaxPersistingL2CacheSize = 108,
  cwDevAttrMaxAccessPolicyWindowSize,
  cwDevAttrReservedSharedMemoryPerBlock = 111,
  cwDevAttrSparseCudaArraySupported,
  cwDevAttrHostRegisterReadOnlySupported,
  cwDevAttrTimelineSemaphoreInteropSupported,
  cwDevAttrMemoryPoolsSupported,
  cwDevAttrGPUDirectRDMASupported,
  cwDevAttrGPUDirectRDMAFlushWritesOptions,
  cwDevAttrGPUDirectRDMAWritesOrdering,
  cwDevAttrMemoryPoolSupportedHandleTypes,
  cwDevAttrClusterLaunch,
  cwDevAttrDeferredMappingCudaArraySupported,
  cwDevAttrIpcEventSupport = 125,
  cwDevAttrHostNumaId = 134,
  cwDevAttrHostNumaMemoryPoolsSupported = 142,
  cwDevAttrHostNumaMultinodeIpcSupported,
  cwDevAttrCooperativeMultiDeviceLaunch = 96
};
// NOLINTEND(performance-enum-size)
