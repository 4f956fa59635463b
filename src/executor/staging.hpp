#pragma once

#include <crosswarp/executor/arguments.hpp>
#include <memory>
#include <span>
#include <vector>

#include "executor/allocation.hpp"

namespace crosswarp::executor {

/// The device's copies of a launch's host buffers. Buffers that overlap on the host overlap there too, so a
/// kernel can work in place.
class Staging {
 public:
  /// The arguments' memory outlives it.
  Staging(Hardware& hardware, std::span<const ProgramArg> arguments);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  /// No work that uses it is under way.
  ~Staging();

  [[nodiscard]] bool is_empty() const { return parts_.empty(); }
  /// Null for an empty buffer.
  [[nodiscard]] void* address_of(size_t argument) const;
  [[nodiscard]] size_t upload_bytes() const;
  [[nodiscard]] size_t download_bytes() const;

  void upload(Queue& queue) const;
  /// Into `elsewhere`, of `download_bytes`, if that is given.
  void download(Queue& queue, std::byte* elsewhere = nullptr) const;

 private:
  struct Part {
    size_t argument;
    std::byte* on_host;
    size_t size;
    bool is_uploaded;
    bool is_downloaded;
    size_t offset = 0;  ///< In the block.
  };

  std::vector<Part> parts_;
  std::unique_ptr<Allocation> block_;
};

}  // namespace crosswarp::executor
