// Questions and advice about memory. There is one copy of everything, so advice is only checked.
#include "memory.hpp"
#include "stream.hpp"

namespace {

hipMemoryType memory_type(const Allocation& allocation) {
  if (allocation.is_managed()) return hipMemoryTypeManaged;
  return allocation.is_on_host() ? hipMemoryTypeHost : hipMemoryTypeDevice;
}

const Allocation& host_allocation(const void* address) {
  const Allocation& allocation = required(find_allocation(address));
  require(allocation.is_on_host() || allocation.is_managed());
  return allocation;
}

void require_location(int device) { require(device == 0 || device == hipCpuDeviceId, hipErrorInvalidDevice); }

template <class Value>
void store_attribute(void* destination, Value value) {
  required(static_cast<Value*>(destination)) = value;
}

}  // namespace

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* address) {
  return api([&] {
    required(attributes) = {hipMemoryTypeUnregistered, hipInvalidDeviceId, nullptr, nullptr, 0, 0};
    const Allocation* allocation = find_allocation(address);
    if (allocation == nullptr) return;
    void* pointer = const_cast<void*>(address);
    const hipMemoryType type = memory_type(*allocation);
    *attributes = {type,
                   0,
                   pointer,
                   type == hipMemoryTypeDevice ? nullptr : pointer,
                   allocation->is_managed(),
                   allocation->flags};
  });
}

hipError_t hipPointerGetAttribute(void* value, hipPointer_attribute attribute, hipDeviceptr_t address) {
  return api([&] {
    const Allocation& allocation = required(find_allocation(address));
    switch (attribute) {
      case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
        return store_attribute<unsigned>(value, memory_type(allocation));
      case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER:
        return store_attribute(value, address);
      case HIP_POINTER_ATTRIBUTE_HOST_POINTER:
        host_allocation(address);
        return store_attribute(value, address);
      case HIP_POINTER_ATTRIBUTE_IS_MANAGED:
        return store_attribute<unsigned>(value, allocation.is_managed());
      case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
        return store_attribute(value, 0);
      case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR:
        return store_attribute(value, allocation.address);
      case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
        return store_attribute(value, allocation.size);
      case HIP_POINTER_ATTRIBUTE_MAPPED:
        return store_attribute(value, 1);
      case HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
        return store_attribute(value, allocation.pool);
      default:
        fail(hipErrorNotSupported);
    }
  });
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t* base, size_t* size, hipDeviceptr_t address) {
  return api([&] {
    const Allocation* allocation = find_allocation(address);
    require(allocation != nullptr, hipErrorNotFound);
    if (base != nullptr) *base = allocation->address;
    if (size != nullptr) *size = allocation->size;
  });
}

hipError_t hipMemPtrGetInfo(void* address, size_t* size) {
  return api([&] { required(size) = required(find_allocation(address)).size; });
}

hipError_t hipHostGetDevicePointer(void** device_address, void* address, unsigned flags) {
  return api([&] {
    require(flags == 0);
    host_allocation(address);
    required(device_address) = address;
  });
}

hipError_t hipHostGetFlags(unsigned* flags, void* address) {
  return api([&] { required(flags) = host_allocation(address).flags; });
}

hipError_t hipMemPrefetchAsync(const void* address, size_t size, int device, hipStream_t stream) {
  return api([&] {
    require(size != 0);
    require_range(address, size, true);
    require_location(device);
    stream_of(stream);
  });
}

hipError_t hipMemAdvise(const void* address, size_t size, hipMemoryAdvise advice, int device) {
  return api([&] {
    require(size != 0);
    require_range(address, size, true);
    if (advice != hipMemAdviseSetReadMostly && advice != hipMemAdviseUnsetReadMostly)
      require_location(device);
  });
}

hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* address, size_t size, unsigned /*flags*/) {
  return api([&] {
    require_range(address, size, true);
    stream_of(stream);
  });
}
