#include <fmt/format.h>

#include <optional>

#include "catalog/catalog.hpp"
#include "cli/commands.hpp"
#include "migrate/hip/toolchain.hpp"
#include "run/routes.hpp"
#include "support/error.hpp"
#include "support/process.hpp"

namespace crosswarp::cli {
namespace {

using Found = std::optional<fs::path>;

void show_line(std::string_view state, std::string_view what, std::string_view detail) {
  fmt::print("  {:<8} {:<18} {}\n", state, what, detail);
}

void show(std::string_view what, const Found& found, std::string_view remedy) {
  show_line(found ? "ok" : "missing", what, found ? found->string() : remedy);
}

void show_hip(const Found& found_rocm) {
  constexpr std::string_view get_rocm = "install ROCm 6.4 or newer and set ROCM_PATH, or run ./dev build";
  const fs::path rocm = found_rocm.value_or("");
  const auto library = [&](const std::string& name) {
    return first_existing({rocm / "lib" / fmt::format("lib{}.so", name),
                           rocm / "lib/x86_64-linux-gnu" / fmt::format("lib{}.so", name)});
  };

  fmt::print("To build any HIP port\n");
  show("Clang", migrate::hip::find_clang(rocm), "apt install clang-19 lld-19 libclang-rt-19-dev");
  show("HIP headers", found_rocm, get_rocm);

  fmt::print("To run it on the CPU\n");
  show("Boost.Context", first_existing({"/usr/include/boost/context", "/usr/local/include/boost/context"}),
       "apt install libboost-context-dev");

  fmt::print("To build it for AMD GPUs\n");
  show("device libraries", first_existing({rocm / "amdgcn/bitcode"}), get_rocm);
  std::set<std::string> libraries = {"amdhip64"};
  for (const catalog::Group& group : catalog::Catalog::builtin().groups()) {
    if (!group.hip_library.empty()) libraries.insert(group.hip_library);
  }
  for (const std::string& name : libraries) show(name, library(name), get_rocm);
}

void show_devices(const run::Machine& machine) {
  fmt::print("Devices\n");
  for (const std::string& gpu : machine.amd_gpus) show_line("ok", "HIP GPU", gpu);
  if (machine.amd_gpus.empty()) {
    show("HIP GPU", std::nullopt,
         "no AMD GPU: configure ports with -DCROSSWARP_SIMULATE=64 to run them on the CPU");
  }
  for (const run::OpenclDevice& device : machine.opencl_devices) {
    const std::string_view kind = device.is_gpu ? "OpenCL GPU" : "OpenCL CPU";
    if (!device.problem.empty()) {
      show_line("unfit", kind, fmt::format("{}: {}", device.name, device.problem));
    } else if (!device.warp_problem.empty()) {
      show_line("partly", kind, fmt::format("{}: no warps, as {}", device.name, device.warp_problem));
    } else {
      show_line("ok", kind, device.name);
    }
  }
  if (machine.opencl_devices.empty()) {
    show("OpenCL device", std::nullopt, "install a GPU's driver or Intel's CPU runtime, or run ./dev build");
  }
}

std::string default_route(const run::Machine& machine) {
  try {
    const run::Route route = run::routes_for("", machine).front();
    return fmt::format("{} on {}", route.target, route.device);
  } catch (const Error&) {
    return "nothing: it needs an OpenCL device or HIP's headers";
  }
}

}  // namespace

int run_doctor() {
  const run::Machine machine = run::survey_machine();

  fmt::print("To translate\n");
  show_line("ok", "parser", frontend::clang_version());
  show("CUDA declarations", resource_folder("cuda"), "");

  fmt::print("To build any port\n");
  show("CMake", find_program("cmake"), "apt install cmake");
  show_hip(machine.rocm);
  fmt::print("To build an OpenCL port\n");
  show("C++ compiler", find_program("c++"), "apt install g++");
  fmt::print("To build a SYCL port\n");
  show("DPC++", machine.sycl_compiler,
       "install Intel's oneAPI DPC++ and put icpx on PATH, or run ./dev build");

  fmt::print("To build a Rust port\n");
  show("Cargo", machine.cargo, "install Rust with its rust-src component, or run ./dev build");
  show("CUDA toolkit", machine.cuda_toolkit,
       "only the build for GPUs needs it: install it and set CUDA_PATH, or run ./dev build");

  fmt::print("To verify against the original on an NVIDIA GPU\n");
  show("nvcc", machine.nvcc, "install the CUDA toolkit; without it the simulator is the reference");
  show_line(machine.has_nvidia_gpu ? "ok" : "missing", "NVIDIA driver",
            machine.has_nvidia_gpu ? "loaded" : "no NVIDIA GPU: the simulator is the reference");

  show_devices(machine);
  fmt::print("crosswarp run uses {}\n", default_route(machine));
  return exit_complete;
}

}  // namespace crosswarp::cli
