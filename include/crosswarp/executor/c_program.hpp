#pragma once

#include <crosswarp/executor/arguments.hpp>
#include <crosswarp/executor/kernel.hpp>
#include <crosswarp/executor/options.hpp>
#include <crosswarp/executor/program.hpp>
#include <crosswarp/executor/timing.hpp>
#include <crosswarp/export.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace crosswarp::inline v1 {

/// A C function, compiled by the host's compiler ($CC, or else cc), to check a kernel's results against. It
/// takes a kernel's arguments, with the same checks and copies, except for buffers on a device.
class CROSSWARP_API CProgram {
 public:
  /// Throws CompileError.
  CProgram(const Program& source, std::string_view function, const Options& options = {});
  CProgram(std::string_view source, std::string_view function, const Options& options = {})
      : CProgram(Program(source), function, options) {}
  CProgram(const LoadedFile& file, std::string_view function, const Options& options = {})
      : CProgram(Program(file), function, options) {}

  /// Calls the function once. What it returns is dropped.
  KernelTime launch(ArgumentList arguments) const { return function_.launch(arguments); }
  template <KernelArgument... Each>
  KernelTime launch(Each&&... each) const {
    return function_.launch(std::forward<Each>(each)...);
  }
  /// yacx's spelling of `launch`.
  template <class... Each>
  KernelTime execute(Each&&... each) const {
    return launch(std::forward<Each>(each)...);
  }
  /// As Kernel::benchmark.
  template <class... Each>
  Benchmark benchmark(Each&&... each) const {
    return function_.benchmark(std::forward<Each>(each)...);
  }

  [[nodiscard]] std::string log() const { return function_.log(); }

 private:
  Kernel function_;
};

}  // namespace crosswarp::inline v1
