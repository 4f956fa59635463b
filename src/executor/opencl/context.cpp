#include "executor/opencl/context.hpp"

#include <cstdlib>

namespace crosswarp::executor::opencl {
namespace {

struct OpenContexts {
  std::mutex mutex;
  std::vector<Context*> all;
  std::atomic<bool> have_ended = false;
};

OpenContexts& open_contexts() {
  static auto* const only = new OpenContexts;
  return *only;
}

// Drivers are torn down next, and crash if they are still at work.
void end_contexts() {
  const std::lock_guard lock(open_contexts().mutex);
  for (Context* context : open_contexts().all) context->wait_quietly();
  open_contexts().have_ended = true;
}

}  // namespace

Context::Context(const port::Hardware& hardware) : device(hardware) {
  with_typed_errors([&] { device.open(); });
  const std::lock_guard lock(open_contexts().mutex);
  open_contexts().all.push_back(this);
  std::atexit(end_contexts);
}

bool Context::has_ended() { return open_contexts().have_ended; }

void Context::wait_quietly() noexcept {
  if (has_ended()) return;
  std::vector<cw::cl::Event> ends;
  {
    const std::lock_guard lock(mutex_);
    for (DeviceQueue* queue : queues_) {
      cw::cl::Event end = nullptr;
      if (queue->is_busy()) cw::cl::EnqueueMarkerWithWaitList(queue->queue_->handle(), 0, nullptr, &end);
      if (end != nullptr) ends.push_back(end);
    }
  }
  for (cw::cl::Event end : ends) {
    cw::cl::WaitForEvents.of(end)(1, &end);
    cw::cl::ReleaseEvent(end);
  }
}

// A queue may be destroyed while this waits, so it waits on one of its own.
void Context::finish_all() {
  DeviceQueue after_all(*this);
  locked([&] {
    for (DeviceQueue* queue : queues_) {
      if (queue != &after_all && queue->is_busy())
        after_all.next_operation().wait_for(*queue->queue_->mark(false));
    }
  });
  std::optional<cw::Error> failure;
  try {
    after_all.finish();
  } catch (const LaunchError& error) {
    failure = cw::Error{cwErrorLaunchFailure, error.what()};
  }
  locked([&] {
    for (DeviceQueue* queue : queues_) {
      if (std::optional<cw::Error> own = queue->take_failure()) failure = std::move(own);
    }
    if (failure) throw_typed(*failure);
  });
}

DeviceQueue::DeviceQueue(Context& context) : context_(context) {
  context_.locked([&] {
    queue_ = std::make_unique<port::Queue>(context_.device, 0);
    context_.queues_.insert(this);
  });
}

DeviceQueue::~DeviceQueue() {
  if (Context::has_ended()) {
    std::ignore = queue_.release();
  } else {
    // A failure that stayed in the status block would be blamed on the next kernel.
    try {
      finish();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): there is nobody left to tell.
    }
  }
  const std::lock_guard lock(context_.mutex_);
  context_.queues_.erase(this);
}

port::Queue& DeviceQueue::next_operation() {
  ++submitted_;
  return *queue_;
}

void DeviceQueue::copy(void* to, const void* from, size_t bytes) {
  context_.locked([&] { next_operation().copy(to, from, bytes); });
}

void DeviceQueue::fill(void* on_device, unsigned char byte, size_t bytes) {
  context_.locked([&] { next_operation().fill(on_device, byte, bytes); });
}

void DeviceQueue::wait_for(Queue& other) {
  const auto& leader = static_cast<DeviceQueue&>(other);
  context_.locked([&] {
    if (leader.is_busy()) next_operation().wait_for(*leader.queue_->mark(false));
  });
}

void DeviceQueue::launch(port::DeviceKernel& kernel, const cw::Configuration& configuration,
                         void** arguments) {
  context_.locked([&] {
    if ((kernel.traits & cw::takes_status) != 0 && !failures_before_) failures_before_ = context_.failures_;
    kernel.enqueue(next_operation(), configuration, arguments);
  });
  // A port holds such a kernel back until its host waits, which this one need never do.
  if ((kernel.traits & cw::prints) != 0) context_.device.allow_printing();
}

std::shared_ptr<cw::backend::Marker> DeviceQueue::mark_time() {
  return context_.locked([&] { return next_operation().mark(true); });
}

void* DeviceQueue::native_handle() {
  mark_time();  // The handle is the same from then on.
  return queue_->handle();
}

std::optional<cw::Error> DeviceQueue::take_failure() {
  if (!failures_before_ || *failures_before_ == context_.failures_) return std::nullopt;
  failures_before_ = context_.failures_;
  return context_.last_failure_;
}

void DeviceQueue::finish() {
  const size_t submitted = context_.locked([&] { return submitted_; });
  std::optional<cw::Error> failure;
  try {
    queue_->finish();
  } catch (const cw::Error& error) {
    failure = error;
  }
  context_.locked([&] {
    finished_ = std::max(finished_, submitted);
    if (failure) {
      ++context_.failures_;
      context_.last_failure_ = *failure;
      // Unlike CUDA's, this device is as good as new after an assertion or a trap.
      if (failure->code != cwErrorIllegalAddress) context_.device.reset();
    }
    if (std::optional<cw::Error> own = take_failure()) failure = std::move(own);
    if (!is_busy()) failures_before_.reset();
    if (failure) throw_typed(*failure);
  });
}

}  // namespace crosswarp::executor::opencl
