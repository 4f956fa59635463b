#include "executor/launcher.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>

namespace crosswarp::executor {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

size_t slot_size(const ProgramArg& argument) {
  constexpr size_t alignment = alignof(std::max_align_t);
  return argument.shape().size + -argument.shape().size % alignment;
}

/// Parts of a device's memory as they were. The copies are on the host, where there is usually more room.
class Snapshot {
 public:
  explicit Snapshot(Queue& queue) : queue_(queue) {}

  void add(void* address, size_t size) {
    if (size == 0) return;
    queue_.download(parts_.emplace_back(address, std::vector<std::byte>(size)).second.data(), address, size);
    queue_.finish();
  }

  void restore() const {
    for (const auto& [address, bytes] : parts_) queue_.upload(address, bytes.data(), bytes.size());
    queue_.finish();
  }

 private:
  Queue& queue_;
  std::vector<std::pair<void*, std::vector<std::byte>>> parts_;
};

}  // namespace

const Allocation* allocation_of(const ProgramArg& argument) {
  if (argument.role() != ProgramArg::Role::device_buffer) return nullptr;
  return static_cast<const Allocation*>(argument.owner().get());
}

Launcher::Launcher(std::shared_ptr<LoadedKernel> kernel, const Shape& shape, std::shared_ptr<Queue> stream,
                   std::span<const ProgramArg> arguments)
    : kernel_(std::move(kernel)),
      stream_(std::move(stream)),
      queue_(stream_ ? *stream_ : kernel_->hardware().default_queue()),
      arguments_(arguments.begin(), arguments.end()),
      staging_(kernel_->hardware(), arguments_) {
  size_t size = 0;
  for (const ProgramArg& argument : arguments) size += slot_size(argument);
  values_.resize(size);
  views_.reserve(arguments.size());
  std::byte* slot = values_.data();
  for (size_t i = 0; i < arguments.size(); slot += slot_size(arguments[i++])) {
    const ProgramArg& argument = arguments[i];
    const void* address = allocation_of(argument) != nullptr ? argument.data() : staging_.address_of(i);
    const bool is_value = argument.role() == ProgramArg::Role::value;
    std::memcpy(slot, is_value ? argument.data() : static_cast<const void*>(&address), argument.shape().size);
    views_.emplace_back(slot, argument.shape().size);
  }
  call_ = kernel_->module().bind(shape, views_);
}

Launcher::~Launcher() {
  try {
    settle();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): only a caller that waits can be told.
  }
}

void Launcher::settle() {
  if (is_staging_in_use_) synchronize();
}

void Launcher::synchronize() {
  is_staging_in_use_ = false;
  queue_.finish();
}

void Launcher::enqueue() {
  const std::unique_lock variables = kernel_->take_variables();
  if (staging_.is_empty()) return call_->enqueue(queue_);
  is_staging_in_use_ = true;
  staging_.upload(queue_);
  call_->enqueue(queue_);
  staging_.download(queue_);
}

KernelTime Launcher::launch() {
  const std::unique_lock variables = kernel_->take_variables();
  return time_one(nullptr);
}

KernelTime Launcher::time_one(std::byte* results_elsewhere) {
  KernelTime time{.upload_bytes = staging_.upload_bytes(), .download_bytes = staging_.download_bytes()};
  for (const ProgramArg& argument : arguments_) {
    if (argument.role() != ProgramArg::Role::value) time.buffer_bytes += argument.size();
  }
  // Earlier work is not this launch's time. Like CUDA's default stream, a launch with none follows all of it.
  if (stream_) {
    queue_.finish();
  } else {
    kernel_->hardware().finish();
  }

  const Clock::time_point start = Clock::now();
  is_staging_in_use_ = !staging_.is_empty();
  if (is_staging_in_use_) {
    staging_.upload(queue_);
    queue_.finish();
    time.upload = milliseconds_since(start);
  }
  time.kernel = call_->run(queue_);
  if (time.download_bytes > 0) {
    const Clock::time_point download_start = Clock::now();
    staging_.download(queue_, results_elsewhere);
    queue_.finish();
    time.download = milliseconds_since(download_start);
  }
  is_staging_in_use_ = false;
  time.total = milliseconds_since(start);
  return time;
}

Benchmark Launcher::benchmark(size_t runs) {
  if (runs == 0 || runs > std::vector<KernelTime>().max_size()) {
    throw ArgumentError("a benchmark needs at least one run");
  }
  const std::unique_lock variables = kernel_->take_variables();
  kernel_->hardware().finish();
  Snapshot inputs(queue_);
  for (const ProgramArg& argument : arguments_) {
    if (const Allocation* buffer = allocation_of(argument)) inputs.add(buffer->address(), buffer->size());
  }
  for (const auto& [name, variable] : kernel_->variables()) {
    if (!variable.is_read_only) inputs.add(variable.address, variable.size);
  }

  std::vector<std::byte> results(staging_.download_bytes());
  std::vector<KernelTime> times;
  for (size_t run = 0; run <= runs; ++run) {
    const KernelTime time = time_one(results.data());
    if (run > 0) times.push_back(time);
    inputs.restore();
  }
  return Benchmark(std::move(times));
}

}  // namespace crosswarp::executor
