#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "executor/opencl/runtime.hpp"

namespace crosswarp::executor::opencl {

class DeviceQueue;

/// An open device, and what its queues and modules share. It is never destroyed.
class Context {
 public:
  explicit Context(const port::Hardware& hardware);

  /// Runs the work with the device locked, as the back end asks for all but waits.
  template <class Work>
  auto locked(Work work) {
    const std::lock_guard lock(mutex_);
    return with_typed_errors(work);
  }

  /// Waits for all work so far. A failure is left for its queue's `finish`.
  void wait_quietly() noexcept;
  void finish_all();

  /// Whether the program is ending. The driver may then be gone, and what it holds is left alone.
  static bool has_ended();

  port::Device device;

 private:
  friend class DeviceQueue;

  std::mutex mutex_;
  std::set<DeviceQueue*> queues_;
  /// Kernels have one place for their failures, so a queue cannot tell its own from another's. Every queue
  /// that may have caused one reports it.
  size_t failures_ = 0;
  cw::Error last_failure_ = {cwSuccess};
};

class DeviceQueue final : public Queue {
 public:
  explicit DeviceQueue(Context& context);
  ~DeviceQueue() override;

  void upload(void* on_device, const void* on_host, size_t bytes) override {
    copy(on_device, on_host, bytes);
  }
  void download(void* on_host, const void* on_device, size_t bytes) override {
    copy(on_host, on_device, bytes);
  }
  void copy(void* to, const void* from, size_t bytes) override;
  void fill(void* on_device, unsigned char byte, size_t bytes) override;
  void wait_for(Queue& other) override;
  void finish() override;
  void* native_handle() override;

  void launch(port::DeviceKernel& kernel, const cw::Configuration& configuration, void** arguments);
  std::shared_ptr<cw::backend::Marker> mark_time();

 private:
  friend class Context;

  /// The device is locked for these.
  port::Queue& next_operation();
  [[nodiscard]] bool is_busy() const { return finished_ < submitted_; }
  /// The failure, once, if a kernel of this queue may have had one.
  std::optional<cw::Error> take_failure();

  Context& context_;
  std::unique_ptr<port::Queue> queue_;
  size_t submitted_ = 0;
  size_t finished_ = 0;
  /// The context's count of failures, as it was before the first unfinished kernel that can fail.
  std::optional<size_t> failures_before_;
};

}  // namespace crosswarp::executor::opencl
