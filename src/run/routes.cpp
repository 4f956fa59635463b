#include "run/routes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "support/error.hpp"

namespace crosswarp::run {
namespace {

constexpr std::string_view no_rocm =
    "HIP's headers were not found (install ROCm 6.4 or newer, or set ROCM_PATH)";

[[noreturn]] void fail(std::string_view cause) {
  throw Error(fmt::format("{}; 'crosswarp doctor' shows what is here and how to get the rest", cause));
}

// The one that a port would pick.
const OpenclDevice* first_usable(const Machine& machine) {
  const auto found = std::ranges::find(machine.opencl_devices, "", &OpenclDevice::problem);
  return found != machine.opencl_devices.end() ? &*found : nullptr;
}

std::string why_no_opencl(const Machine& machine) {
  if (machine.opencl_devices.empty()) return "there is no OpenCL device";
  const OpenclDevice& best = machine.opencl_devices.front();
  return fmt::format("OpenCL cannot use {} ({})", best.name,
                     best.problem.empty() ? best.warp_problem : best.problem);
}

Route amd_gpu(const Machine& machine) { return {"hip", machine.amd_gpus.front(), {"-DCROSSWARP_SIMULATE="}}; }

Route rust(const Machine& machine) {
  const char* path = std::getenv("PATH");
  // Cargo looks for rustc on the path, and cust for the toolkit in a variable of its own.
  std::vector<std::string> command = {
      "env", fmt::format("PATH={}:{}", machine.cargo->parent_path().string(), path != nullptr ? path : "")};
  const bool on_gpu = machine.has_nvidia_gpu && machine.cuda_toolkit;
  if (on_gpu) command.push_back("CUDA_LIBRARY_PATH=" + machine.cuda_toolkit->string());
  command.insert(command.end(), {"cargo", "build", "--release", "--no-default-features", "--features",
                                 on_gpu ? "cuda" : "cpu"});
  return {"rust", on_gpu ? "the NVIDIA GPU" : "the CPU", {}, std::move(command)};
}

// The simulator accepts no program that an AMD GPU refuses, so it is no fallback for one.
std::vector<Route> best_routes(const Machine& machine) {
  if (machine.rocm && !machine.amd_gpus.empty()) return {amd_gpu(machine)};
  std::vector<Route> routes;
  // The simulator is right for every program, so only speed on a GPU is worth the risk of a refusal.
  const OpenclDevice* device = first_usable(machine);
  if (device != nullptr && (device->warp_problem.empty() || device->is_gpu || !machine.rocm)) {
    routes.push_back({"opencl", device->name});
  }
  if (machine.rocm) routes.push_back(simulator(32));
  if (routes.empty()) fail(fmt::format("{}, and for the simulator {}", why_no_opencl(machine), no_rocm));
  return routes;
}

}  // namespace

Route simulator(unsigned lanes) {
  return {.target = "hip",
          .device = "the CPU simulator",
          .cmake_options = {fmt::format("-DCROSSWARP_SIMULATE={}", lanes)},
          .variant = fmt::format("lanes{}", lanes)};
}

std::optional<std::string> obstacle_for(const std::string& target, const Machine& machine) {
  if (target == "hip" && !machine.rocm) return std::string(no_rocm);
  if (target == "opencl" && first_usable(machine) == nullptr) return why_no_opencl(machine);
  if (target == "sycl" && !machine.sycl_compiler) return "DPC++'s compiler, icpx, was not found";
  if (target == "rust" && !machine.cargo) return "Rust's cargo was not found";
  return std::nullopt;
}

std::vector<Route> routes_for(const std::string& target, const Machine& machine) {
  if (target.empty()) return best_routes(machine);
  if (const std::optional<std::string> obstacle = obstacle_for(target, machine)) fail(*obstacle);
  if (target == "hip") return {machine.amd_gpus.empty() ? simulator(32) : amd_gpu(machine)};
  if (target == "opencl") return {{target, first_usable(machine)->name}};
  if (target == "sycl") return {{target, "the default SYCL device"}};
  if (target == "rust") return {rust(machine)};
  throw Error(fmt::format("cannot run the target '{}'; choose hip, opencl, sycl or rust", target));
}

}  // namespace crosswarp::run
