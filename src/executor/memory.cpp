#include <fmt/format.h>

#include <crosswarp/executor/memory.hpp>

#include "executor/allocation.hpp"

namespace crosswarp::inline v1 {
namespace {

/// Gives `copy` the queue and the device's address.
template <class Copy>
void transfer(const DeviceMemory& memory, size_t offset, size_t bytes, const Stream* stream,
              const Copy& copy) {
  if (offset > memory.size_bytes() || bytes > memory.size_bytes() - offset) {
    throw ArgumentError(fmt::format("cannot copy {} bytes at offset {} of a buffer of {}", bytes, offset,
                                    memory.size_bytes()));
  }
  if (stream != nullptr && stream->device() != memory.device()) {
    throw ArgumentError("the stream and the buffer are on different devices");
  }
  if (bytes == 0) return;
  std::byte* address = memory.allocation()->address() + offset;
  if (stream != nullptr) return copy(*stream->queue(), address);
  executor::Hardware& hardware = memory.device().hardware();
  hardware.finish();
  copy(hardware.default_queue(), address);
  hardware.default_queue().finish();
}

}  // namespace

DeviceMemory::DeviceMemory(const Device& device, size_t bytes)
    : device_(device), allocation_(std::make_shared<executor::Allocation>(device.hardware(), bytes)) {
  if (bytes == 0) return;
  executor::Queue& queue = device.hardware().default_queue();
  queue.fill(address(), 0, bytes);
  queue.finish();
}

size_t DeviceMemory::size_bytes() const { return allocation_ ? allocation_->size() : 0; }
void* DeviceMemory::address() const { return allocation_ ? allocation_->address() : nullptr; }

void DeviceMemory::upload_bytes(std::span<const std::byte> from, size_t offset, const Stream* stream) {
  transfer(*this, offset, from.size(), stream,
           [&](executor::Queue& queue, void* to) { queue.upload(to, from.data(), from.size()); });
}

void DeviceMemory::download_bytes(std::span<std::byte> to, size_t offset, const Stream* stream) const {
  transfer(*this, offset, to.size(), stream,
           [&](executor::Queue& queue, const void* from) { queue.download(to.data(), from, to.size()); });
}

}  // namespace crosswarp::inline v1
