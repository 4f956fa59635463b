#include "memory.hpp"

#include <sys/mman.h>

#include <map>

#include "stream.hpp"

namespace crosswarp::simulator {
namespace {

/// A GPU maps memory in large pages, so programs get away with reading a little past either end.
constexpr std::size_t slack_bytes = std::size_t{64} << 10;

using Allocations = std::map<const void*, Allocation>;

std::size_t used_bytes = 0;

bool is_owned(const Allocation& allocation) {
  return allocation.storage == Storage::device || allocation.storage == Storage::managed ||
         allocation.storage == Storage::pinned;
}

const Allocation& known_allocation(const void* address) { return required(find_allocation(address)); }

void allocate_rows(void** address, std::size_t* pitch, std::size_t width, std::size_t rows) {
  required(pitch) = (width + pitch_alignment - 1) / pitch_alignment * pitch_alignment;
  require(width <= device_memory_bytes && rows <= device_memory_bytes / (*pitch + 1), hipErrorOutOfMemory);
  required(address) = allocate(*pitch * rows, Storage::device);
}

hipError_t allocate_into(void** address, std::size_t size, Storage storage, unsigned flags = 0) {
  return api([&] {
    required(address) = nullptr;
    *address = allocate(size, storage, flags);
  });
}

}  // namespace

void* allocate(std::size_t size, Storage storage, unsigned flags, hipMemPool_t pool) {
  if (size == 0) return nullptr;
  require(size <= device_memory_bytes - (storage == Storage::pinned ? 0 : used_bytes), hipErrorOutOfMemory);
  void* mapping = mmap(nullptr, size + 2 * slack_bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  require(mapping != MAP_FAILED, hipErrorOutOfMemory);
  if (storage != Storage::pinned) used_bytes += size;
  char* address = static_cast<char*>(mapping) + slack_bytes;
  adopt({address, size, storage, flags, pool});
  return address;
}

void release(void* address) {
  if (address == nullptr) return;
  const Allocation& allocation = known_allocation(address);
  require(allocation.address == address && is_owned(allocation));
  if (allocation.storage != Storage::pinned) used_bytes -= allocation.size;
  if (allocation.pool != nullptr) return_to_pool(allocation.pool, allocation.size);
  munmap(allocation.address - slack_bytes, allocation.size + 2 * slack_bytes);
  global<Allocations>().erase(address);
}

void release_all() {
  for (const auto& [address, allocation] : Allocations(global<Allocations>())) {
    if (is_owned(allocation)) release(allocation.address);
    if (allocation.storage == Storage::registered) global<Allocations>().erase(address);
  }
}

void adopt(const Allocation& allocation) { global<Allocations>()[allocation.address] = allocation; }

const Allocation* find_allocation(const void* address) {
  const Allocations& allocations = global<Allocations>();
  auto after = allocations.upper_bound(address);
  if (after == allocations.begin()) return nullptr;
  const Allocation& allocation = (--after)->second;
  return address < allocation.address + allocation.size ? &allocation : nullptr;
}

void require_range(const void* address, std::size_t size, bool on_device) {
  const Allocation* allocation = find_allocation(address);
  require(address != nullptr && (allocation != nullptr || !on_device));
  if (allocation != nullptr)
    require(size <= allocation->size - (static_cast<const char*>(address) - allocation->address));
}

}  // namespace crosswarp::simulator

hipError_t hipMalloc(void** address, size_t size) { return allocate_into(address, size, Storage::device); }
hipError_t hipExtMallocWithFlags(void** address, size_t size, unsigned flags) {
  return allocate_into(address, size, Storage::device, flags);
}
hipError_t hipHostMalloc(void** address, size_t size, unsigned flags) {
  return allocate_into(address, size, Storage::pinned, flags);
}
hipError_t hipHostAlloc(void** address, size_t size, unsigned flags) {
  return hipHostMalloc(address, size, flags);
}
hipError_t hipMallocHost(void** address, size_t size) { return hipHostMalloc(address, size, 0); }
hipError_t hipMemAllocHost(void** address, size_t size) { return hipHostMalloc(address, size, 0); }

hipError_t hipMallocManaged(void** address, size_t size, unsigned flags) {
  return api([&] {
    require(size != 0 && (flags == hipMemAttachGlobal || flags == hipMemAttachHost));
    required(address) = allocate(size, Storage::managed, flags);
  });
}

hipError_t hipMallocPitch(void** address, size_t* pitch, size_t width, size_t height) {
  return api([&] { allocate_rows(address, pitch, width, height); });
}

hipError_t hipMemAllocPitch(hipDeviceptr_t* address, size_t* pitch, size_t width, size_t height,
                            unsigned /*element_size*/) {
  return hipMallocPitch(address, pitch, width, height);
}

hipError_t hipMalloc3D(hipPitchedPtr* memory, hipExtent extent) {
  return api([&] {
    required(memory) = {nullptr, 0, extent.width, extent.height};
    allocate_rows(&memory->ptr, &memory->pitch, extent.width, extent.height * extent.depth);
  });
}

hipError_t hipFree(void* address) {
  return api([&] {
    synchronize();
    release(address);
  });
}

hipError_t hipHostFree(void* address) {
  return api([&] {
    require(address == nullptr || known_allocation(address).storage == Storage::pinned);
    synchronize();
    release(address);
  });
}

hipError_t hipFreeHost(void* address) { return hipHostFree(address); }

hipError_t hipHostRegister(void* address, size_t size, unsigned flags) {
  return api([&] {
    require(address != nullptr && size != 0);
    require(find_allocation(address) == nullptr, hipErrorHostMemoryAlreadyRegistered);
    adopt({static_cast<char*>(address), size, Storage::registered, flags});
  });
}

hipError_t hipHostUnregister(void* address) {
  return api([&] {
    require(address != nullptr);
    const Allocation* allocation = find_allocation(address);
    require(
        allocation != nullptr && allocation->address == address && allocation->storage == Storage::registered,
        hipErrorHostMemoryNotRegistered);
    global<Allocations>().erase(address);
  });
}

hipError_t hipMemGetInfo(size_t* free, size_t* total) {
  return api([&] {
    if (free != nullptr) *free = device_memory_bytes - used_bytes;
    if (total != nullptr) *total = device_memory_bytes;
  });
}
