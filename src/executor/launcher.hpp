#pragma once

#include <crosswarp/executor/arguments.hpp>
#include <crosswarp/executor/timing.hpp>
#include <memory>
#include <span>
#include <vector>

#include "executor/loaded_kernel.hpp"
#include "executor/staging.hpp"

namespace crosswarp::executor {

/// What a PreparedLaunch holds.
class Launcher {
 public:
  /// The arguments and the shape have been checked. With no stream, it uses the device's default queue.
  Launcher(std::shared_ptr<LoadedKernel> kernel, const Shape& shape, std::shared_ptr<Queue> stream,
           std::span<const ProgramArg> arguments);
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher();

  KernelTime launch();
  void enqueue();
  void synchronize();
  /// Waits for the queue, if work that uses the host's buffers is under way.
  void settle();
  Benchmark benchmark(size_t runs);

 private:
  KernelTime time_one(std::byte* results_elsewhere);

  std::shared_ptr<LoadedKernel> kernel_;
  std::shared_ptr<Queue> stream_;
  Queue& queue_;
  std::vector<ProgramArg> arguments_;
  Staging staging_;
  std::vector<std::byte> values_;
  std::vector<std::span<const std::byte>> views_;
  std::unique_ptr<Call> call_;
  bool is_staging_in_use_ = false;
};

/// The device's memory behind an argument; null unless it is a device buffer.
const Allocation* allocation_of(const ProgramArg& argument);

}  // namespace crosswarp::executor
