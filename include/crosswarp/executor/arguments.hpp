#pragma once

#include <array>
#include <concepts>
#include <crosswarp/executor/errors.hpp>
#include <crosswarp/executor/memory.hpp>
#include <crosswarp/executor/types.hpp>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <ranges>
#include <span>
#include <type_traits>
#include <utility>

namespace crosswarp::inline v1 {

class ProgramArg;

/// What a kernel takes as its bytes.
template <class T>
concept PlainValue = std::is_trivially_copyable_v<T> && !std::is_pointer_v<T> && !std::ranges::range<T> &&
                     !std::same_as<T, Device> && !std::same_as<T, DevicePointer>;

/// A range of the host whose elements a device can take.
template <class T>
concept PlainRange = HostRange<T> && !std::same_as<std::ranges::range_value_t<T>, ProgramArg> &&
                     std::is_trivially_copyable_v<std::ranges::range_value_t<T>>;

/// One argument of a kernel.
class ProgramArg {
 public:
  enum class Role : std::uint8_t { value, host_buffer, device_buffer };

  /// The host's memory, which is copied to the device for each launch; with `download`, back too. Without
  /// `upload`, the kernel sees zeros.
  template <std::integral Size>
  ProgramArg(void* data, Size bytes, bool download = false, bool upload = true)
      : ProgramArg(static_cast<const void*>(data), bytes) {
    is_downloaded_ = download;
    is_uploaded_ = upload;
  }

  template <std::integral Size>
  ProgramArg(const void* data, Size bytes, bool download = false)
      : role_(Role::host_buffer), data_(data), size_(static_cast<std::size_t>(bytes)), is_uploaded_(true) {
    static_assert(!std::same_as<Size, bool>, "a buffer's size in bytes comes before the flag");
    if (download) throw ArgumentError("a buffer that is const cannot be copied back");
  }

  /// A value, which each launch reads from this address.
  template <class T>
  explicit ProgramArg(T* value) : data_(value), size_(sizeof(T)), shape_(TypeShape::of<T>()) {
    static_assert(std::is_trivially_copyable_v<T>, "a kernel gets the bytes of a value");
    if (value == nullptr) throw ArgumentError("the address of a value is null");
  }

  /// A value, copied now.
  template <PlainValue T>
  explicit ProgramArg(const T& value) : size_(sizeof(T)), shape_(TypeShape::of<T>()) {
    if constexpr (sizeof(T) > sizeof(small_)) {
      own(std::make_shared<T>(value));
    } else if constexpr (!std::is_null_pointer_v<T>) {
      std::memcpy(small_.data(), &value, sizeof(T));
    }
  }

  /// Copied to the device, and back unless its elements are const or it is a temporary container.
  template <PlainRange Range>
  explicit ProgramArg(Range&& range) : role_(Role::host_buffer), is_uploaded_(true) {
    using Element = std::remove_reference_t<std::ranges::range_reference_t<Range>>;
    size_ = std::ranges::size(range) * sizeof(Element);
    element_ = TypeShape::of<Element>();
    if constexpr (std::ranges::borrowed_range<Range>) {
      data_ = std::ranges::data(range);
      is_downloaded_ = !std::is_const_v<Element>;
    } else {
      const auto kept = std::make_shared<std::remove_cvref_t<Range>>(std::forward<Range>(range));
      own({kept, std::ranges::data(*kept)});
    }
  }

  explicit ProgramArg(const BufferView& view)
      : role_(Role::device_buffer),
        data_(view.address),
        size_(view.size_bytes),
        element_(view.element),
        owner_(view.allocation) {
    if (!owner_) throw ArgumentError("a buffer that was moved from cannot be an argument");
  }

  template <class T>
  explicit ProgramArg(const Buffer<T>& buffer) : ProgramArg(buffer.from(0)) {}

  explicit ProgramArg(const DeviceMemory& memory)
      : ProgramArg(BufferView{memory.allocation(), memory.address(), memory.size_bytes(), {}}) {}

  explicit ProgramArg(DevicePointer pointer) : ProgramArg(nullptr) {
    std::memcpy(small_.data(), static_cast<const void*>(&pointer.address), size_);
  }

  /// A range that is only copied back. The kernel sees zeros.
  template <PlainRange Range>
  static ProgramArg output(Range&& range) {
    static_assert(std::ranges::borrowed_range<Range> &&
                      std::ranges::output_range<Range, std::ranges::range_value_t<Range>>,
                  "an output must be writable, and outlive the launch");
    ProgramArg argument(std::forward<Range>(range));
    argument.is_uploaded_ = false;
    return argument;
  }

  [[nodiscard]] Role role() const { return role_; }
  /// For a device buffer, an address on the device.
  [[nodiscard]] const void* data() const {
    return role_ == Role::value && data_ == nullptr ? small_.data() : data_;
  }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] TypeShape shape() const { return shape_; }
  /// Of a buffer; unknown if it was given as bytes.
  [[nodiscard]] TypeShape element() const { return element_; }
  [[nodiscard]] bool is_uploaded() const { return is_uploaded_; }
  [[nodiscard]] bool is_downloaded() const { return is_downloaded_; }
  /// What keeps the memory alive: for a device buffer, its allocation.
  [[nodiscard]] const std::shared_ptr<const void>& owner() const { return owner_; }

 private:
  void own(std::shared_ptr<const void> memory) {
    data_ = memory.get();
    owner_ = std::move(memory);
  }

  Role role_ = Role::value;
  const void* data_ = nullptr;
  std::size_t size_ = 0;
  TypeShape shape_ = TypeShape::of<void*>();
  TypeShape element_;
  bool is_uploaded_ = false;
  bool is_downloaded_ = false;
  std::array<std::byte, 16> small_ = {};
  std::shared_ptr<const void> owner_;
};

using KernelArg = ProgramArg;

/// A view of a vector, an array or a braced list of ProgramArg.
struct ArgumentList : std::span<const ProgramArg> {
  using span::span;
  ArgumentList(std::span<const ProgramArg> all) : span(all) {}
  ArgumentList(std::initializer_list<ProgramArg> all) : span(all.begin(), all.size()) {}
};

/// One argument of the short form. A bare pointer is none, as it has no size and may be either side's: pass a
/// std::span, a Buffer or a DevicePointer.
template <class T>
concept KernelArgument = std::constructible_from<ProgramArg, T> && !std::is_pointer_v<std::remove_cvref_t<T>>;

template <KernelArgument... Each>
std::array<ProgramArg, sizeof...(Each)> make_arguments(Each&&... each) {
  [[maybe_unused]] const auto make = []<class T>(T&& argument) {
    if constexpr (std::is_array_v<std::remove_reference_t<T>>) {
      return ProgramArg(std::span(argument));
    } else {
      return ProgramArg(std::forward<T>(argument));
    }
  };
  return {make(std::forward<Each>(each))...};
}

}  // namespace crosswarp::inline v1
