#include "executor/opencl/context.hpp"

#include <atomic>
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

void Context::finish_all() {
  const std::shared_lock queues_stay(lifetimes_);
  std::exception_ptr failure;
  for (DeviceQueue* queue : locked([&] { return queues_; })) {
    try {
      queue->finish();
    } catch (const LaunchError&) {
      failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

DeviceQueue::DeviceQueue(Context& context, Role role) : context_(context), role_(role) {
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
  const std::lock_guard nobody_waits(context_.lifetimes_);
  const std::lock_guard lock(context_.mutex_);
  context_.queues_.erase(this);
}

void DeviceQueue::follow(const DeviceQueue& leader, size_t& followed) {
  if (!leader.is_busy() || followed == leader.submitted_) return;
  queue_->wait_for(*leader.queue_->mark(false));
  followed = leader.submitted_;
}

port::Queue& DeviceQueue::next_operation() {
  for (DeviceQueue* other : context_.queues_) {
    if (other->role_ != role_)
      follow(*other, role_ == Role::stream ? follows_default_ : other->followed_by_default_);
  }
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
  context_.locked([&] { next_operation().wait_for(*leader.queue_->mark(false)); });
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
    if (failures_before_ && *failures_before_ != context_.failures_) failure = context_.last_failure_;
    failures_before_ = failures_before_ && is_busy() ? std::optional(context_.failures_) : std::nullopt;
    if (failure) throw_typed(*failure);
  });
}

}  // namespace crosswarp::executor::opencl
