// The one simulated device: small, and otherwise like the GPU that its code is compiled for.
#include <climits>
#include <cstdio>
#include <cstring>

#include "memory.hpp"

namespace {

template <std::size_t size>
void set_all(int (&values)[size], int value) {
  for (int& each : values) each = value;
}

void describe_images(hipDeviceProp_t& device) {
  device.textureAlignment = device.texturePitchAlignment = device.surfaceAlignment = pitch_alignment;
  device.maxTexture1D = device.maxSurface1D = device.maxTextureCubemap = 16384;
  device.maxTexture1DLinear = INT_MAX;
  for (auto* sizes :
       {&device.maxTexture2D, &device.maxSurface2D, &device.maxTexture2DGather, &device.maxTexture1DLayered})
    set_all(*sizes, 16384);
  for (auto* sizes :
       {&device.maxTexture3D, &device.maxSurface3D, &device.maxTexture2DLayered, &device.maxTexture2DLinear})
    set_all(*sizes, 16384);
}

hipDeviceProp_t describe_device() {
  hipDeviceProp_t device{};
  std::snprintf(device.name, sizeof device.name, "crosswarp simulator (%u lanes)", __cw_sim_lanes);
  std::snprintf(device.gcnArchName, sizeof device.gcnArchName, "%s",
                __cw_sim_lanes == 64 ? "gfx90a" : "gfx1100");
  device.major = __cw_sim_lanes == 64 ? 9 : 11;
  device.warpSize = static_cast<int>(__cw_sim_lanes);
  device.multiProcessorCount = compute_units;
  device.maxThreadsPerBlock = max_threads_per_block;
  device.maxThreadsPerMultiProcessor = max_threads_per_unit;
  device.maxBlocksPerMultiProcessor = max_blocks_per_unit;
  set_all(device.maxThreadsDim, max_threads_per_block);
  set_all(device.maxGridSize, 65536);
  device.maxGridSize[0] = INT_MAX;
  device.regsPerBlock = device.regsPerMultiprocessor = 65536;
  device.totalGlobalMem = device_memory_bytes;
  device.totalConstMem = device.memPitch = INT_MAX;
  device.sharedMemPerBlock = device.sharedMemPerBlockOptin = max_shared_bytes;
  device.sharedMemPerMultiprocessor = device.maxSharedMemoryPerMultiProcessor = max_shared_bytes;
  device.clockRate = device.clockInstructionRate = device.memoryClockRate = clock_khz;
  device.memoryBusWidth = 128;
  device.l2CacheSize = 4 << 20;
  device.singleToDoublePrecisionPerfRatio = 1;
  for (int* feature : {&device.canMapHostMemory, &device.unifiedAddressing, &device.managedMemory,
                       &device.concurrentManagedAccess, &device.cooperativeLaunch,
                       &device.hostRegisterSupported, &device.canUseHostPointerForRegisteredMem,
                       &device.memoryPoolsSupported, &device.streamPrioritiesSupported, &device.deviceOverlap,
                       &device.asyncEngineCount, &device.concurrentKernels, &device.globalL1CacheSupported,
                       &device.localL1CacheSupported, &device.hostNativeAtomicSupported}) {
    *feature = 1;
  }
  std::memset(&device.arch, 0xff, sizeof device.arch);
  device.arch.hasDynamicParallelism = 0;
  describe_images(device);
  return device;
}

const hipDeviceProp_t& properties_of(int device) {
  static const hipDeviceProp_t properties = describe_device();
  require_device(device);
  return properties;
}

#define CW_ATTRIBUTE(name, value) \
  case hipDeviceAttribute##name:  \
    return static_cast<int>(value);

/// What is not listed, the device lacks.
int attribute_of(const hipDeviceProp_t& device, hipDeviceAttribute_t attribute) {
  switch (attribute) {
    CW_ATTRIBUTE(AsyncEngineCount, device.asyncEngineCount)
    CW_ATTRIBUTE(CanMapHostMemory, device.canMapHostMemory)
    CW_ATTRIBUTE(CanUseHostPointerForRegisteredMem, device.canUseHostPointerForRegisteredMem)
    CW_ATTRIBUTE(ClockRate, device.clockRate)
    CW_ATTRIBUTE(ClockInstructionRate, device.clockInstructionRate)
    CW_ATTRIBUTE(ComputeCapabilityMajor, device.major)
    CW_ATTRIBUTE(ComputeCapabilityMinor, device.minor)
    CW_ATTRIBUTE(ConcurrentKernels, device.concurrentKernels)
    CW_ATTRIBUTE(ConcurrentManagedAccess, device.concurrentManagedAccess)
    CW_ATTRIBUTE(CooperativeLaunch, device.cooperativeLaunch)
    CW_ATTRIBUTE(DeviceOverlap, device.deviceOverlap)
    CW_ATTRIBUTE(GlobalL1CacheSupported, device.globalL1CacheSupported)
    CW_ATTRIBUTE(HostNativeAtomicSupported, device.hostNativeAtomicSupported)
    CW_ATTRIBUTE(HostRegisterSupported, device.hostRegisterSupported)
    CW_ATTRIBUTE(L2CacheSize, device.l2CacheSize)
    CW_ATTRIBUTE(LocalL1CacheSupported, device.localL1CacheSupported)
    CW_ATTRIBUTE(ManagedMemory, device.managedMemory)
    CW_ATTRIBUTE(MaxBlockDimX, device.maxThreadsDim[0])
    CW_ATTRIBUTE(MaxBlockDimY, device.maxThreadsDim[1])
    CW_ATTRIBUTE(MaxBlockDimZ, device.maxThreadsDim[2])
    CW_ATTRIBUTE(MaxBlocksPerMultiProcessor, device.maxBlocksPerMultiProcessor)
    CW_ATTRIBUTE(MaxGridDimX, device.maxGridSize[0])
    CW_ATTRIBUTE(MaxGridDimY, device.maxGridSize[1])
    CW_ATTRIBUTE(MaxGridDimZ, device.maxGridSize[2])
    CW_ATTRIBUTE(MaxPitch, device.memPitch)
    CW_ATTRIBUTE(MaxRegistersPerBlock, device.regsPerBlock)
    CW_ATTRIBUTE(MaxRegistersPerMultiprocessor, device.regsPerMultiprocessor)
    CW_ATTRIBUTE(MaxSharedMemoryPerBlock, device.sharedMemPerBlock)
    CW_ATTRIBUTE(MaxSharedMemoryPerMultiprocessor, device.maxSharedMemoryPerMultiProcessor)
    CW_ATTRIBUTE(MaxSurface1D, device.maxSurface1D)
    CW_ATTRIBUTE(MaxSurface2D, device.maxSurface2D[0])
    CW_ATTRIBUTE(MaxSurface3D, device.maxSurface3D[0])
    CW_ATTRIBUTE(MaxTexture1DLinear, device.maxTexture1DLinear)
    CW_ATTRIBUTE(MaxTexture1DWidth, device.maxTexture1D)
    CW_ATTRIBUTE(MaxTexture2DHeight, device.maxTexture2D[1])
    CW_ATTRIBUTE(MaxTexture2DWidth, device.maxTexture2D[0])
    CW_ATTRIBUTE(MaxTexture3DDepth, device.maxTexture3D[2])
    CW_ATTRIBUTE(MaxTexture3DHeight, device.maxTexture3D[1])
    CW_ATTRIBUTE(MaxTexture3DWidth, device.maxTexture3D[0])
    CW_ATTRIBUTE(MaxThreadsPerBlock, device.maxThreadsPerBlock)
    CW_ATTRIBUTE(MaxThreadsPerMultiProcessor, device.maxThreadsPerMultiProcessor)
    CW_ATTRIBUTE(MemoryBusWidth, device.memoryBusWidth)
    CW_ATTRIBUTE(MemoryClockRate, device.memoryClockRate)
    CW_ATTRIBUTE(MemoryPoolsSupported, device.memoryPoolsSupported)
    CW_ATTRIBUTE(MultiprocessorCount, device.multiProcessorCount)
    CW_ATTRIBUTE(PhysicalMultiProcessorCount, compute_units)
    CW_ATTRIBUTE(SharedMemPerBlockOptin, device.sharedMemPerBlockOptin)
    CW_ATTRIBUTE(SharedMemPerMultiprocessor, device.sharedMemPerMultiprocessor)
    CW_ATTRIBUTE(SingleToDoublePrecisionPerfRatio, device.singleToDoublePrecisionPerfRatio)
    CW_ATTRIBUTE(StreamPrioritiesSupported, device.streamPrioritiesSupported)
    CW_ATTRIBUTE(SurfaceAlignment, device.surfaceAlignment)
    CW_ATTRIBUTE(TextureAlignment, device.textureAlignment)
    CW_ATTRIBUTE(TexturePitchAlignment, device.texturePitchAlignment)
    CW_ATTRIBUTE(TotalConstantMemory, device.totalConstMem)
    CW_ATTRIBUTE(UnifiedAddressing, device.unifiedAddressing)
    CW_ATTRIBUTE(WarpSize, device.warpSize)
    CW_ATTRIBUTE(ImageSupport, 1)
    CW_ATTRIBUTE(TotalGlobalMem, INT_MAX)
    CW_ATTRIBUTE(WallClockRate, wall_clock_khz)
    default:
      require(
          attribute <= hipDeviceAttributeMemoryPoolSupportedHandleTypes ||
          (attribute >= hipDeviceAttributeAmdSpecificBegin && attribute < hipDeviceAttributeWallClockRate));
      return 0;
  }
}

hipError_t copy_text(char* buffer, int size, int device, const char* text) {
  return api([&] {
    require_device(device);
    require(buffer != nullptr && size > 0);
    std::snprintf(buffer, size, "%s", text);
  });
}

}  // namespace

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  return api([&] { required(properties) = properties_of(device); });
}

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  return api([&] { required(value) = attribute_of(properties_of(device), attribute); });
}

hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  return api([&] {
    required(major) = properties_of(device).major;
    required(minor) = properties_of(device).minor;
  });
}

hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  return api([&] { required(bytes) = properties_of(device).totalGlobalMem; });
}

hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  return api([&] { required(uuid) = properties_of(device).uuid; });
}

hipError_t hipDeviceGetName(char* name, int size, hipDevice_t device) {
  return copy_text(name, size, device, properties_of(0).name);
}
hipError_t hipDeviceGetPCIBusId(char* id, int size, int device) {
  return copy_text(id, size, device, "0000:00:00.0");
}
