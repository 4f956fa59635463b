#pragma once

#include <atomic>

#include "device.h"

namespace cw::opencl {

/// OpenCL's shape of a launch.
struct Range {
  size_t offset[3];
  size_t global[3];
  size_t local[3];
};

class Queue final : public backend::Queue {
 public:
  Queue(Device& device, int priority);
  ~Queue() override;

  void copy(void* to, const void* from, size_t bytes) override;
  void copy_now(void* to, const void* from, size_t bytes) override;
  void copy(const backend::Rows& rows) override;
  void fill(void* on_device, unsigned char byte, size_t bytes) override;
  void call(std::function<void()> function) override;
  std::shared_ptr<backend::Marker> mark(bool is_timed) override;
  void wait_for(backend::Marker& marker) override;
  void finish() override;

  Device& device() { return device_; }
  /// It changes with the first timed marker.
  cl::Queue handle() const { return queue_; }
  /// `traits` are the kernel's KernelTraits.
  cl::Status launch(cl::Kernel kernel, const Range& range, unsigned traits);

 private:
  class Caller;

  cl::Queue create(cl::Flags properties) const;
  /// Checks that a command was taken, and has the device start on it.
  void start(cl::Status status, const char* action);
  cl::Status copy_rectangle(const backend::Rows& rows);

  Device& device_;
  int priority_;
  /// Timing slows every command, so the first timed marker swaps this queue for one that can.
  cl::Queue untimed_;
  std::atomic<cl::Queue> queue_;
  std::atomic<bool> may_have_failed_{false};  ///< The status block has to be read after the work so far.
  std::shared_ptr<Caller> caller_;
};

}  // namespace cw::opencl
