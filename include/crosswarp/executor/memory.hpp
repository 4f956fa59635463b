#pragma once

#include <concepts>
#include <crosswarp/executor/device.hpp>
#include <crosswarp/executor/errors.hpp>
#include <crosswarp/executor/internals.hpp>
#include <crosswarp/export.hpp>
#include <cstddef>
#include <limits>
#include <memory>
#include <ranges>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace crosswarp::inline v1 {

/// Elements that lie in a row: a span, a vector, an array.
template <class T>
concept HostRange = std::ranges::contiguous_range<T> && std::ranges::sized_range<T>;

/// An address on the device that the program got elsewhere, as from cudaMalloc. Nothing checks or copies it.
struct DevicePointer {
  const void* address = nullptr;
};

/// A part of a Buffer, as a kernel's argument.
struct BufferView {
  std::shared_ptr<executor::Allocation> allocation;
  const void* address = nullptr;
  std::size_t size_bytes = 0;
  TypeShape element;
};

/// Zeroed bytes on a device. A copy with no stream first waits for all the device's work, and returns when
/// it is made. A copy on a stream may return at once, and the host's memory must last until it is made.
class CROSSWARP_API DeviceMemory {
 public:
  DeviceMemory(const Device& device, std::size_t bytes);
  DeviceMemory(DeviceMemory&&) noexcept = default;
  DeviceMemory& operator=(DeviceMemory&&) noexcept = default;
  ~DeviceMemory() = default;

  [[nodiscard]] Device device() const { return device_; }
  [[nodiscard]] std::size_t size_bytes() const;
  /// On the device.
  [[nodiscard]] void* address() const;

  void upload_bytes(std::span<const std::byte> from, std::size_t offset, const Stream* stream = nullptr);
  void download_bytes(std::span<std::byte> to, std::size_t offset, const Stream* stream = nullptr) const;

  [[nodiscard]] const std::shared_ptr<executor::Allocation>& allocation() const { return allocation_; }

 private:
  Device device_;
  std::shared_ptr<executor::Allocation> allocation_;
};

/// An array that stays on a device from launch to launch. Offsets count elements.
template <class T>
class Buffer : public DeviceMemory {
  static_assert(std::is_trivially_copyable_v<T>, "a device gets the bytes of a buffer's elements");

 public:
  using value_type = T;

  template <std::integral Count>
  Buffer(const Device& device, Count count)
      : DeviceMemory(device, bytes_of(static_cast<std::size_t>(count))) {}
  Buffer(const Device& device, std::span<const T> values) : Buffer(device, values.size()) { upload(values); }
  template <std::integral Count>
  explicit Buffer(Count count, const Device& device = Device()) : Buffer(device, count) {}
  explicit Buffer(std::span<const T> values, const Device& device = Device()) : Buffer(device, values) {}

  [[nodiscard]] std::size_t size() const { return size_bytes() / sizeof(T); }
  /// The elements from `offset` on.
  [[nodiscard]] BufferView from(std::size_t offset) const {
    if (offset > size()) throw ArgumentError("element " + std::to_string(offset) + " is beyond the buffer");
    return {allocation(), static_cast<const T*>(address()) + offset, bytes_of(size() - offset),
            TypeShape::of<T>()};
  }

  void upload(std::span<const T> values, std::size_t offset = 0) {
    upload_bytes(std::as_bytes(values), bytes_of(offset));
  }
  void upload(std::span<const T> values, const Stream& stream, std::size_t offset = 0) {
    upload_bytes(std::as_bytes(values), bytes_of(offset), &stream);
  }
  void download(std::span<T> values, std::size_t offset = 0) const {
    download_bytes(std::as_writable_bytes(values), bytes_of(offset));
  }
  void download(std::span<T> values, const Stream& stream, std::size_t offset = 0) const {
    download_bytes(std::as_writable_bytes(values), bytes_of(offset), &stream);
  }
  [[nodiscard]] std::vector<T> download() const {
    std::vector<T> values(size());
    download(values);
    return values;
  }

 private:
  static std::size_t bytes_of(std::size_t count) {
    if (count > std::numeric_limits<std::ptrdiff_t>::max() / sizeof(T)) {
      throw OutOfMemory("no memory holds " + std::to_string(count) + " elements");
    }
    return count * sizeof(T);
  }
};

template <HostRange Range>
Buffer(const Device&, Range&&) -> Buffer<std::ranges::range_value_t<Range>>;
template <HostRange Range>
Buffer(Range&&, const Device& = Device()) -> Buffer<std::ranges::range_value_t<Range>>;

template <class T>
using DeviceBuffer = Buffer<T>;

}  // namespace crosswarp::inline v1
