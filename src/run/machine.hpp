#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

/// The devices and toolchains here.
namespace crosswarp::run {

struct OpenclDevice {
  std::string name;
  bool is_gpu = false;
  std::string problem;       ///< Why it can run no port; empty if it can.
  std::string warp_problem;  ///< Why it cannot run kernels that use warps; empty if it can.
};

struct Machine {
  std::vector<std::string> amd_gpus;
  std::vector<OpenclDevice> opencl_devices;  ///< In the order in which a port prefers them.
  std::optional<fs::path> rocm;
  std::optional<fs::path> sycl_compiler;
  std::optional<fs::path> cargo;
  std::optional<fs::path> cuda_toolkit;
  bool has_nvidia_gpu = false;
  std::optional<fs::path> nvcc;
};

/// Starts the OpenCL drivers, which can take a second.
Machine survey_machine();

/// A text that changes when a survey might, and costs next to nothing.
std::string machine_state();

/// Where crosswarp keeps toolchains and builds.
fs::path cache_folder();

}  // namespace crosswarp::run
