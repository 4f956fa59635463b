#pragma once

#include <mutex>
#include <set>
#include <shared_mutex>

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
    if (has_ended()) throw DeviceError("the program is ending, and OpenCL's driver with it");
    const std::lock_guard lock(mutex_);
    return with_typed_errors(work);
  }

  /// Gives something up, with the device locked, once no work so far can use it. Returns false, and does
  /// nothing, if the program is ending.
  template <class Work>
  bool release(Work work) noexcept {
    if (has_ended()) return false;
    wait_quietly();
    const std::lock_guard lock(mutex_);
    work();
    return true;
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
  std::shared_mutex lifetimes_;  ///< No queue is destroyed while it is shared. It is taken before the other.
  std::set<DeviceQueue*> queues_;
  /// Kernels have one place for their failures, so a queue cannot tell its own from another's. Every queue
  /// that may have caused one reports it.
  size_t failures_ = 0;
  cw::Error last_failure_ = {cwSuccess};
};

class DeviceQueue final : public Queue {
 public:
  /// As in CUDA, the default queue's work keeps its order with that of all others.
  enum class Role : bool { stream, default_queue };

  DeviceQueue(Context& context, Role role);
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
  /// `followed` counts the leader's operations that this queue already waits for.
  void follow(const DeviceQueue& leader, size_t& followed);
  [[nodiscard]] bool is_busy() const { return finished_ < submitted_; }

  Context& context_;
  Role role_;
  std::unique_ptr<port::Queue> queue_;
  size_t submitted_ = 0;
  size_t finished_ = 0;
  size_t followed_by_default_ = 0;
  size_t follows_default_ = 0;
  /// The context's count of failures, as it was before the first unfinished kernel that can fail.
  std::optional<size_t> failures_before_;
};

}  // namespace crosswarp::executor::opencl
