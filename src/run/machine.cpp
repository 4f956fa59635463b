#include "run/machine.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <set>

#include "migrate/hip/toolchain.hpp"
#include "run/file_state.hpp"
#include "support/cache.hpp"
#include "support/error.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace crosswarp::run {
namespace {

fs::path intel_folder() { return cache_folder() / "intel-2025.3"; }

// The kernel's driver lists each GPU as a node with a target version.
std::vector<std::string> amd_gpus() {
  std::vector<std::string> names;
  std::error_code error;
  for (const auto& node : fs::directory_iterator("/sys/class/kfd/kfd/topology/nodes", error)) {
    const std::string properties = read_file(node.path() / "properties");
    const std::vector<std::string_view> words = split_words(properties);
    for (size_t i = 0; i + 1 < words.size(); ++i) {
      if (words[i] != "gfx_target_version" || words[i + 1] == "0") continue;
      const int version = std::stoi(std::string(words[i + 1]));
      names.push_back(fmt::format("gfx{}{:x}{:x}", version / 10000, version / 100 % 100, version % 100));
    }
  }
  return names;
}

// Drivers bring their own LLVM and may crash, so another process loads them.
std::vector<OpenclDevice> opencl_devices() {
  const fs::path lister = fs::read_symlink("/proc/self/exe").parent_path() / "../libexec/crosswarp-devices";
  const ProcessResult listing = run_process({lister.lexically_normal().string()});
  std::vector<OpenclDevice> devices;
  for (const std::string_view line : split(listing.out, '\n')) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() != 4) continue;
    devices.push_back(
        {std::string(fields[0]), fields[1] == "gpu", std::string(fields[2]), std::string(fields[3])});
  }
  if (listing.exit_code != 0) {
    devices.push_back(
        {.name = "a driver", .problem = fmt::format("it crashed (code {})", listing.exit_code)});
  }
  return devices;
}

std::optional<fs::path> sycl_compiler() {
  const std::optional<fs::path> installed = find_program("icpx");
  return installed ? installed : first_existing({intel_folder() / "bin/icpx"});
}

std::optional<fs::path> cargo() {
  const std::optional<fs::path> on_path = find_program("cargo");
  return on_path ? on_path : first_existing({cache_folder() / "rust-1.96/bin/cargo"});
}

std::optional<fs::path> cuda_toolkit() {
  for (const fs::path& folder :
       {path_in_environment("CUDA_PATH"), fs::path("/usr/local/cuda"), cache_folder() / "cuda-13.0"}) {
    if (!folder.empty() && fs::exists(folder / "nvvm/libdevice")) return folder;
  }
  return std::nullopt;
}

std::optional<fs::path> nvcc() {
  const std::optional<fs::path> on_path = find_program("nvcc");
  return on_path ? on_path : first_existing({cuda_toolkit().value_or("") / "bin/nvcc"});
}

}  // namespace

Machine survey_machine() {
  return {amd_gpus(), opencl_devices(), migrate::hip::find_rocm(),    sycl_compiler(),
          cargo(),    cuda_toolkit(),   fs::exists("/dev/nvidiactl"), nvcc()};
}

std::string machine_state() {
  std::set<std::string_view> settings;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    for (const std::string_view prefix :
         {"OCL_ICD_", "CROSSWARP_", "CUDA_VISIBLE_", "CUDA_PATH=", "ROCM_PATH="}) {
      if (std::string_view(*entry).starts_with(prefix)) settings.insert(*entry);
    }
  }
  std::string state = fmt::format("{}\n", fmt::join(settings, "\n"));
  for (const fs::path& path : {path_in_environment("OCL_ICD_VENDORS"), fs::path("/etc/OpenCL/vendors"),
                               intel_folder(), fs::path("/dev/kfd"), fs::path("/dev/nvidiactl")}) {
    state += file_state(path);
  }
  return state;
}

fs::path cache_folder() {
  fs::path folder = crosswarp::cache_folder();
  if (folder.empty()) throw Error("there is no cache folder: set HOME or XDG_CACHE_HOME");
  return folder;
}

}  // namespace crosswarp::run
