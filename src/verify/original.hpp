#pragma once

#include <optional>
#include <string>
#include <vector>

#include "verify/context.hpp"
#include "verify/nvcc.hpp"

namespace crosswarp::verify {

/// The user's programs as this machine can run them: under nvcc on a GPU, or else in the simulator. Each
/// build waits until it is needed.
class Originals {
 public:
  struct Original {
    ReferenceKind kind = ReferenceKind::none;
    std::string description;
    Executable executable;
    std::optional<std::string> why_not_nvcc;  ///< On a machine with an NVIDIA GPU.
  };

  explicit Originals(const Context& context) : context_(context) {}

  Original get(const Subject& subject);

  /// The same as `get` gives, with the recorder in.
  Executable with_recorder(const Subject& subject);

 private:
  const Context& context_;
  std::optional<GpuProbe> gpu_;
  std::optional<Executables> native_;
  std::optional<Executables> native_with_recorder_;
  std::optional<Executables> simulated_;
};

}  // namespace crosswarp::verify
