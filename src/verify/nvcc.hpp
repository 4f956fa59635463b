#pragma once

#include <string>

#include "verify/context.hpp"

/// Builds the original with NVIDIA's compiler, from the flags that its build files give.
namespace crosswarp::verify {

struct GpuProbe {
  bool works = false;
  std::string answer;  ///< The GPU's name, or why the machine's nvcc makes no program that runs on it.
};

GpuProbe probe_gpu(const Context& context);

/// In the cache. Logs what nvcc says if it fails.
Executables build_with_nvcc(const Context& context, bool with_recorder);

}  // namespace crosswarp::verify
