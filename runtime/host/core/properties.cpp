// A device's properties and attributes.
#include <algorithm>
#include <cstdio>

#include "state.h"

namespace cw::host {
namespace {

int resident_threads(const backend::DeviceInfo& device) {
  if (!device.is_gpu) return 1024;
  if (device.major == 7 && device.minor == 5) return 1024;
  return (device.major == 8 && device.minor != 0) || device.major >= 11 ? 1536 : 2048;
}

/// Those about what a port lacks, such as textures, clusters and sharing among processes, are 0.
int attribute_of(const cwDeviceProp& device, cwDeviceAttr attribute) {
  const auto clamped = [](size_t value) { return static_cast<int>(std::min<size_t>(value, INT_MAX)); };
  // clang-format off
  switch (attribute) {
    case cwDevAttrMaxThreadsPerBlock: return device.maxThreadsPerBlock;
    case cwDevAttrMaxBlockDimX: return device.maxThreadsDim[0];
    case cwDevAttrMaxBlockDimY: return device.maxThreadsDim[1];
    case cwDevAttrMaxBlockDimZ: return device.maxThreadsDim[2];
    case cwDevAttrMaxGridDimX: return device.maxGridSize[0];
    case cwDevAttrMaxGridDimY: return device.maxGridSize[1];
    case cwDevAttrMaxGridDimZ: return device.maxGridSize[2];
    case cwDevAttrMaxSharedMemoryPerBlock: return clamped(device.sharedMemPerBlock);
    case cwDevAttrMaxSharedMemoryPerBlockOptin: return clamped(device.sharedMemPerBlockOptin);
    case cwDevAttrMaxSharedMemoryPerMultiprocessor: return clamped(device.sharedMemPerMultiprocessor);
    case cwDevAttrTotalConstantMemory: return clamped(device.totalConstMem);
    case cwDevAttrMaxPitch: return clamped(device.memPitch);
    case cwDevAttrTextureAlignment: return clamped(device.textureAlignment);
    case cwDevAttrTexturePitchAlignment: return clamped(device.texturePitchAlignment);
    case cwDevAttrSurfaceAlignment: return clamped(device.surfaceAlignment);
    case cwDevAttrWarpSize: return device.warpSize;
    case cwDevAttrMaxRegistersPerBlock: return device.regsPerBlock;
    case cwDevAttrMaxRegistersPerMultiprocessor: return device.regsPerMultiprocessor;
    case cwDevAttrClockRate: return device.clockRate;
    case cwDevAttrMemoryClockRate: return device.memoryClockRate;
    case cwDevAttrGlobalMemoryBusWidth: return device.memoryBusWidth;
    case cwDevAttrL2CacheSize: return device.l2CacheSize;
    case cwDevAttrMultiProcessorCount: return device.multiProcessorCount;
    case cwDevAttrMaxThreadsPerMultiProcessor: return device.maxThreadsPerMultiProcessor;
    case cwDevAttrMaxBlocksPerMultiprocessor: return device.maxBlocksPerMultiProcessor;
    case cwDevAttrComputeCapabilityMajor: return device.major;
    case cwDevAttrComputeCapabilityMinor: return device.minor;
    case cwDevAttrIntegrated: return device.integrated;
    case cwDevAttrEccEnabled: return device.ECCEnabled;
    case cwDevAttrPciDomainId: return device.pciDomainID;
    case cwDevAttrPciBusId: return device.pciBusID;
    case cwDevAttrPciDeviceId: return device.pciDeviceID;
    case cwDevAttrGpuOverlap: return device.deviceOverlap;
    case cwDevAttrAsyncEngineCount: return device.asyncEngineCount;
    case cwDevAttrConcurrentKernels: return device.concurrentKernels;
    case cwDevAttrStreamPrioritiesSupported: return device.streamPrioritiesSupported;
    case cwDevAttrGlobalL1CacheSupported: return device.globalL1CacheSupported;
    case cwDevAttrLocalL1CacheSupported: return device.localL1CacheSupported;
    case cwDevAttrSingleToDoublePrecisionPerfRatio: return device.singleToDoublePrecisionPerfRatio;
    case cwDevAttrUnifiedAddressing: return device.unifiedAddressing;
    case cwDevAttrCanMapHostMemory: return device.canMapHostMemory;
    case cwDevAttrHostRegisterSupported: return device.hostRegisterSupported;
    case cwDevAttrCanUseHostPointerForRegisteredMem: return device.canUseHostPointerForRegisteredMem;
    case cwDevAttrHostNativeAtomicSupported: return device.hostNativeAtomicSupported;
    case cwDevAttrManagedMemory: return device.managedMemory;
    case cwDevAttrConcurrentManagedAccess: return device.concurrentManagedAccess;
    case cwDevAttrDirectManagedMemAccessFromHost: return device.directManagedMemAccessFromHost;
    case cwDevAttrPageableMemoryAccess: return device.pageableMemoryAccess;
    case cwDevAttrPageableMemoryAccessUsesHostPageTables: return device.pageableMemoryAccessUsesHostPageTables;
    case cwDevAttrMemoryPoolsSupported: return device.memoryPoolsSupported;
    default: break;
  }
  // clang-format on
  require(attribute >= cwDevAttrMaxThreadsPerBlock && attribute <= cwDevAttrHostNumaMultinodeIpcSupported);
  return 0;
}

}  // namespace

size_t usual_shared_bytes(const backend::DeviceInfo& device) {
  return std::min<size_t>(device.shared_bytes, 48 << 10);
}

cwDeviceProp properties_of(const Context& context) {
  const backend::DeviceInfo& info = context.info();
  cwDeviceProp device = {};
  std::snprintf(device.name, sizeof device.name, "%s", info.name.c_str());
  device.uuid = info.uuid;
  device.pciDomainID = info.pci_domain;
  device.pciBusID = info.pci_bus;
  device.pciDeviceID = info.pci_device;
  device.major = info.major;
  device.minor = info.minor;
  device.multiProcessorCount = info.compute_units;
  device.clockRate = info.megahertz * 1000;
  device.totalGlobalMem = info.memory_bytes;
  device.l2CacheSize = static_cast<int>(std::min<size_t>(info.cache_bytes, INT_MAX));
  device.ECCEnabled = info.has_error_correction;
  device.streamPrioritiesSupported = info.has_priorities;

  device.warpSize = 32;
  device.maxThreadsPerBlock = static_cast<int>(std::min<size_t>(info.most_threads, 1024));
  device.maxThreadsDim[0] = device.maxThreadsDim[1] = device.maxThreadsPerBlock;
  device.maxThreadsDim[2] = 64;
  device.maxGridSize[0] = INT_MAX;
  device.maxGridSize[1] = device.maxGridSize[2] = 65535;
  device.maxThreadsPerMultiProcessor = resident_threads(info);
  device.sharedMemPerBlock = usual_shared_bytes(info);
  device.sharedMemPerBlockOptin = device.sharedMemPerMultiprocessor = info.shared_bytes;

  device.integrated = device.pageableMemoryAccess = device.pageableMemoryAccessUsesHostPageTables =
      info.is_host;
  device.hostNativeAtomicSupported = device.directManagedMemAccessFromHost = info.is_host;
  device.canUseHostPointerForRegisteredMem = info.is_host;
  device.canMapHostMemory = device.managedMemory = device.concurrentManagedAccess = info.has_managed_memory;
  device.unifiedAddressing = device.hostRegisterSupported = device.memoryPoolsSupported = 1;
  device.deviceOverlap = device.concurrentKernels = 1;
  device.globalL1CacheSupported = device.localL1CacheSupported = 1;

  // No device reports these. Programs divide by some of them, so they have the values of a typical GPU.
  device.maxBlocksPerMultiProcessor = device.maxThreadsPerMultiProcessor == 2048 ? 32 : 16;
  device.regsPerBlock = device.regsPerMultiprocessor = 64 << 10;
  device.totalConstMem = 64 << 10;
  device.memPitch = INT_MAX;
  device.textureAlignment = device.surfaceAlignment = Heap::alignment;
  device.texturePitchAlignment = 32;
  device.asyncEngineCount = 2;
  device.memoryClockRate = 1000000;
  device.memoryBusWidth = 256;
  device.singleToDoublePrecisionPerfRatio = 2;
  return device;
}

}  // namespace cw::host

using namespace cw::host;

cwError_t cwGetDeviceProperties(cwDeviceProp* properties, int device) {
  return api_call([&] { out(properties) = properties_of(context_at(device)); });
}

cwError_t cwDeviceGetAttribute(int* value, cwDeviceAttr attribute, int device) {
  return api_call([&] { out(value) = attribute_of(properties_of(context_at(device)), attribute); });
}

cwError_t cwChooseDevice(int* device, const cwDeviceProp* wanted) {
  return api_call([&] {
    out(device) = context_at(0).index;
    for (const auto& context : contexts()) {
      const cw::backend::DeviceInfo& info = context->info();
      const bool is_new_enough =
          std::pair(info.major, info.minor) >= std::pair(out(wanted).major, out(wanted).minor);
      if (!is_new_enough || info.memory_bytes < wanted->totalGlobalMem) continue;
      *device = context->index;
      return;
    }
  });
}

cwError_t cwDeviceGetPCIBusId(char* text, int size, int device) {
  return api_call([&] {
    require(text != nullptr && size > 0);
    const cw::backend::DeviceInfo& info = context_at(device).info();
    std::snprintf(text, size, "%04X:%02X:%02X.0", info.pci_domain, info.pci_bus, info.pci_device);
  });
}

cwError_t cwDeviceGetByPCIBusId(int* device, const char* text) {
  return api_call([&] {
    unsigned parts[3] = {};
    const int count = std::sscanf(&out(text), "%x:%x:%x", &parts[0], &parts[1], &parts[2]);
    require(count >= 2);
    const int domain = count == 3 ? static_cast<int>(parts[0]) : 0;
    const auto place = std::pair<int, int>(parts[count - 2], parts[count - 1]);
    for (const auto& context : contexts()) {
      const cw::backend::DeviceInfo& info = context->info();
      if (info.pci_domain != domain || std::pair(info.pci_bus, info.pci_device) != place) continue;
      out(device) = context->index;
      return;
    }
    throw cw::Error{cwErrorInvalidDevice};
  });
}

cwError_t cwDriverGetVersion(int* version) { return cwRuntimeGetVersion(version); }

cwError_t cwRuntimeGetVersion(int* version) {
  return api_call([&] { out(version) = CW_RUNTIME_VERSION; });
}
