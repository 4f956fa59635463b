#pragma once

#include <cstddef>
#include <memory>

#include "executor/backend.hpp"

namespace crosswarp::executor {

/// A block of a device's memory, with whatever it held before. An empty one has a null address.
class Allocation {
 public:
  Allocation(Hardware& hardware, size_t size)
      : hardware_(hardware), size_(size), address_(size == 0 ? nullptr : hardware.allocate(size)) {}
  Allocation(const Allocation&) = delete;
  Allocation& operator=(const Allocation&) = delete;
  ~Allocation() {
    if (address_ != nullptr) hardware_.release(address_);
  }

  [[nodiscard]] Hardware& hardware() const { return hardware_; }
  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] std::byte* address() const { return static_cast<std::byte*>(address_); }

 private:
  Hardware& hardware_;
  size_t size_;
  void* address_;
};

}  // namespace crosswarp::executor
