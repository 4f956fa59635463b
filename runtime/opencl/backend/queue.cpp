#include "queue.h"

#include <algorithm>
#include <condition_variable>
#include <cstring>
#include <deque>
#include <thread>

#include "program.h"

namespace cw::opencl {
namespace {

/// A wait fails only if the device's work did, nearly always by touching memory that it does not own.
void check_work(cl::Status status, const Device& device) {
  if (status == cl::success) return;
  throw Error{cwErrorIllegalAddress, "crosswarp: work on " + device.info().name +
                                         " failed with OpenCL error " + std::to_string(status)};
}

class Marker final : public backend::Marker {
 public:
  Marker(Device& device, cl::Event event, bool may_follow_failure)
      : event(event), may_follow_failure(may_follow_failure), device_(device) {}
  ~Marker() override { cl::ReleaseEvent(event); }

  bool is_reached() override {
    device_.allow_printing();
    cl::Status progress = cl::complete;
    check_work(
        cl::GetEventInfo(event, cl::event_command_execution_status, sizeof progress, &progress, nullptr),
        device_);
    if (progress > cl::complete) return false;
    wait();
    return true;
  }

  void wait() override {
    device_.allow_printing();
    check_work(cl::WaitForEvents.of(event)(1, &event), device_);
    if (may_follow_failure) device_.check_status();
  }

  unsigned long long nanoseconds() override {
    return cl::value_of<uint64_t>(cl::GetEventProfilingInfo, event, cl::profiling_command_end);
  }

  const cl::Event event;
  const bool may_follow_failure;

 private:
  Device& device_;
};

}  // namespace

/// The thread that makes a queue's calls on the host. OpenCL's own callbacks must not block.
class Queue::Caller {
 public:
  struct Call {
    std::shared_ptr<backend::Marker> turn;
    std::function<void()> function;  ///< Empty to end the thread.
    cl::Event done;
  };

  void add(Call call) {
    const std::lock_guard lock(mutex_);
    calls_.push_back(std::move(call));
    arrival_.notify_one();
  }

  void serve() {
    for (Call call = take(); call.function; call = take()) {
      try {
        call.turn->wait();
      } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the program's next wait reports it.
      }
      call.function();
      call.turn.reset();
      cl::SetUserEventStatus(call.done, cl::complete);
      cl::ReleaseEvent(call.done);
    }
  }

 private:
  Call take() {
    std::unique_lock lock(mutex_);
    arrival_.wait(lock, [&] { return !calls_.empty(); });
    Call call = std::move(calls_.front());
    calls_.pop_front();
    return call;
  }

  std::mutex mutex_;
  std::condition_variable arrival_;
  std::deque<Call> calls_;
};

Queue::Queue(Device& device, int priority)
    : device_(device), priority_(priority), untimed_(create(0)), queue_(untimed_) {}

Queue::~Queue() {
  if (caller_) caller_->add({});
  if (queue_ != untimed_) cl::ReleaseCommandQueue(queue_);
  cl::ReleaseCommandQueue(untimed_);
}

cl::Queue Queue::create(cl::Flags properties) const {
  const cl::Flags list[] = {cl::queue_properties, properties, priority_ < 0 ? cl::queue_priority_khr : 0,
                            cl::queue_priority_high_khr, 0};
  cl::Status status = cl::success;
  const cl::Queue queue =
      cl::CreateCommandQueueWithProperties(device_.context(), device_.hardware().id, list, &status);
  cl::check(status, "create a queue");
  return queue;
}

void Queue::start(cl::Status status, const char* action) {
  cl::check(status, action);
  cl::Flush(queue_);
}

void Queue::copy(void* to, const void* from, size_t bytes) {
  const auto distance =
      static_cast<size_t>(std::abs(static_cast<char*>(to) - static_cast<const char*>(from)));
  if (distance >= bytes) {
    start(cl::EnqueueSVMMemcpy(queue_, false, to, from, bytes, 0, nullptr, nullptr), "copy");
    return;
  }
  // OpenCL rejects ranges that overlap. CUDA leaves them undefined, but programs do shift arrays this way.
  const auto saved = std::make_shared<std::vector<char>>(bytes);
  copy(saved->data(), from, bytes);
  copy(to, saved->data(), bytes);
  call([saved] {});
}

void Queue::copy_now(void* to, const void* from, size_t bytes) {
  device_.allow_printing();
  const bool may_have_failed = may_have_failed_.exchange(false);
  check_work(cl::EnqueueSVMMemcpy(queue_, true, to, from, bytes, 0, nullptr, nullptr), device_);
  if (may_have_failed) device_.check_status();
}

cl::Status Queue::copy_rectangle(const backend::Rows& rows) {
  const Device::Place to = device_.place_of(rows.to);
  const Device::Place from = device_.place_of(rows.from);
  const size_t to_origin[] = {to.offset % rows.to_pitch, to.offset / rows.to_pitch, 0};
  const size_t from_origin[] = {from.offset % rows.from_pitch, from.offset / rows.from_pitch, 0};
  const size_t region[] = {rows.width, rows.height, 1};
  if (to.buffer != nullptr && from.buffer != nullptr) {
    return cl::EnqueueCopyBufferRect(queue_, from.buffer, to.buffer, from_origin, to_origin, region,
                                     rows.from_pitch, 0, rows.to_pitch, 0, 0, nullptr, nullptr);
  }
  if (to.buffer != nullptr) {
    return cl::EnqueueWriteBufferRect(queue_, to.buffer, false, to_origin, from_origin, region, rows.to_pitch,
                                      0, rows.from_pitch, 0, rows.from, 0, nullptr, nullptr);
  }
  if (from.buffer == nullptr) return cl::mem_object_allocation_failure;
  return cl::EnqueueReadBufferRect(queue_, from.buffer, false, from_origin, to_origin, region,
                                   rows.from_pitch, 0, rows.to_pitch, 0, rows.to, 0, nullptr, nullptr);
}

// Drivers refuse some rectangles, such as two of different pitches in one buffer.
void Queue::copy(const backend::Rows& rows) {
  if (copy_rectangle(rows) == cl::success) {
    cl::Flush(queue_);
    return;
  }
  for (size_t row = 0; row < rows.height; ++row)
    copy(rows.to + row * rows.to_pitch, rows.from + row * rows.from_pitch, rows.width);
}

// A GPU's thread writes one pattern, so the widest is several times as fast. It must be aligned.
void Queue::fill(void* on_device, unsigned char byte, size_t bytes) {
  constexpr size_t least_for_parts = size_t{1} << 20;
  unsigned char pattern[16];
  std::memset(pattern, byte, sizeof pattern);
  char* next = static_cast<char*>(on_device);
  const auto fill_part = [&](size_t size, size_t pattern_size) {
    if (size != 0)
      start(cl::EnqueueSVMMemFill(queue_, next, pattern, pattern_size, size, 0, nullptr, nullptr),
            "fill memory");
    next += size;
    bytes -= size;
  };
  const auto address = reinterpret_cast<uintptr_t>(on_device);
  if (device_.info().is_gpu && (bytes >= least_for_parts || (address | bytes) % sizeof pattern == 0)) {
    fill_part(-address % sizeof pattern, 1);
    fill_part(bytes - bytes % sizeof pattern, sizeof pattern);
  }
  fill_part(bytes, 1);
}

void Queue::call(std::function<void()> function) {
  if (!caller_) {
    caller_ = std::make_shared<Caller>();
    std::thread([caller = caller_] { caller->serve(); }).detach();
  }
  std::shared_ptr<backend::Marker> turn = mark(false);
  cl::Status status = cl::success;
  const cl::Event done = cl::CreateUserEvent(device_.context(), &status);
  cl::check(status, "create an event");
  start(cl::EnqueueBarrierWithWaitList(queue_, 1, &done, nullptr), "wait for the host");
  caller_->add({std::move(turn), std::move(function), done});
}

std::shared_ptr<backend::Marker> Queue::mark(bool is_timed) {
  if (is_timed && queue_ == untimed_) {
    const cl::Queue timed = create(cl::queue_profiling_enable);
    const std::shared_ptr<backend::Marker> end = mark(false);
    cl::check(cl::EnqueueBarrierWithWaitList(timed, 1, &static_cast<Marker&>(*end).event, nullptr),
              "wait for an event");
    queue_ = timed;
  }
  cl::Event event = nullptr;
  start(cl::EnqueueMarkerWithWaitList(queue_, 0, nullptr, &event), "record an event");
  return std::make_shared<Marker>(device_, event, may_have_failed_);
}

void Queue::wait_for(backend::Marker& marker) {
  const auto& own = static_cast<Marker&>(marker);
  start(cl::EnqueueBarrierWithWaitList(queue_, 1, &own.event, nullptr), "wait for an event");
  if (own.may_follow_failure) may_have_failed_ = true;
}

void Queue::finish() {
  device_.allow_printing();
  const bool may_have_failed = may_have_failed_.exchange(false);
  check_work(cl::Finish(queue_), device_);
  if (may_have_failed) device_.check_status();
}

cl::Status Queue::launch(cl::Kernel kernel, const Range& range, unsigned traits) {
  const cl::Event gate = (traits & prints) != 0 ? device_.hold_printing() : nullptr;
  const cl::Status status =
      cl::EnqueueNDRangeKernel(queue_, kernel, 3, range.offset, range.global, range.local, gate != nullptr,
                               gate != nullptr ? &gate : nullptr, nullptr);
  if (gate != nullptr) cl::ReleaseEvent(gate);
  if ((traits & takes_status) != 0) may_have_failed_ = true;
  // NVIDIA's driver starts on a kernel at once, and a flush would add a fifth to the cost of the launch.
  if (gate != nullptr || !device_.hardware().is_nvidia) cl::Flush(queue_);
  return status;
}

}  // namespace cw::opencl
