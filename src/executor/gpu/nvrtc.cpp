#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "executor/gpu/compilers.hpp"
#include "executor/gpu/rtc.hpp"
#include "executor/scan.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

struct NvrtcInstallation {
  fs::path library;
  std::vector<fs::path> include_paths;
  std::string identity;
};

NvrtcInstallation locate_nvrtc() {
  const auto folders_of = [](const std::vector<fs::path>& toolkits) {
    std::vector<fs::path> folders;
    for (const fs::path& toolkit : toolkits)
      folders.insert(folders.end(), {toolkit / "lib64", toolkit / "lib"});
    return folders;
  };
  const std::optional<fs::path> library =
      find_library({"libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so.11.2", "libnvrtc.so"},
                   folders_of({folder_from_environment("CUDA_PATH"), folder_from_environment("CUDA_HOME"),
                               "/usr/local/cuda"}),
                   folders_of(installed_toolchains("cuda-")));
  if (!library) {
    throw DeviceError("found no NVRTC (libnvrtc.so): install the CUDA toolkit, and name it in CUDA_PATH");
  }
  NvrtcInstallation found{*library, {}, stamp_of(*library)};
  // A distribution puts the toolkit's headers among the host's, which NVRTC cannot parse.
  const fs::path headers = library->parent_path().parent_path() / "include";
  if (std::error_code absent;
      fs::exists(headers / "cuda_fp16.h", absent) && !fs::exists(headers / "stdio.h", absent)) {
    found.include_paths = {headers, headers / "cccl"};
    found.identity += stamp_of(headers / "cuda_fp16.h") + stamp_of(headers / "cccl");
  }
  return found;
}

const NvrtcInstallation& nvrtc_installation() {
  static const NvrtcInstallation installation = locate_nvrtc();
  return installation;
}

RtcLibrary load_nvrtc() {
  const fs::path& path = nvrtc_installation().library;
  RtcLibrary nvrtc(path, "nvrtc");
  // NVRTC opens this by name, and so does not find it beside itself.
  int (*version)(int*, int*) = nullptr;
  int major = 0;
  int minor = 0;
  nvrtc.library().require(version, "nvrtcVersion");
  version(&major, &minor);
  dlopen((path.parent_path() / fmt::format("libnvrtc-builtins.so.{}.{}", major, minor)).c_str(), RTLD_LAZY);
  return nvrtc;
}

/// A GPU that NVRTC does not know gets PTX for the newest one before it, which the driver compiles.
std::string supported_architecture(const RtcLibrary& nvrtc, const std::string& of_device) {
  int (*count_of)(int*) = nullptr;
  int (*list)(int*) = nullptr;
  nvrtc.library().require(count_of, "nvrtcGetNumSupportedArchs");
  nvrtc.library().require(list, "nvrtcGetSupportedArchs");
  int count = 0;
  count_of(&count);
  std::vector<int> known(static_cast<size_t>(count));
  list(known.data());
  const int wanted = std::stoi(of_device.substr(of_device.find('_') + 1));
  const auto after = std::ranges::upper_bound(known, wanted);
  return after == known.begin() || after[-1] == wanted ? of_device : fmt::format("compute_{}", after[-1]);
}

/// From declarations such as `.visible .global .align 4 .b8 table[8] = {1, 2};`.
std::string variables_in_ptx(std::string_view ptx) {
  std::string lines;
  for (const std::string_view line : split(ptx, '\n')) {
    if (!line.starts_with('.') || line.starts_with(".extern")) continue;
    const bool is_constant = contains(line.substr(0, 32), ".const ");
    if (!is_constant && !contains(line.substr(0, 32), ".global ")) continue;
    const std::string_view symbol = split_words(line.substr(0, line.find_first_of("[=;"))).back();
    // Addresses in its value hold only in its own module, so a kernel's copy must not replace another's.
    const std::string_view value = line.substr(std::min(line.find('='), line.size()));
    const bool holds_addresses = std::ranges::any_of(tokens_of(value), is_identifier);
    lines += variable_line(symbol, is_constant || holds_addresses);
  }
  return lines;
}

class Nvrtc final : public Compiler {
 public:
  explicit Nvrtc(std::string architecture) : architecture_(std::move(architecture)) {}

  std::string identity() override { return nvrtc_installation().identity + architecture_; }

  Image compile(const Request& request) override {
    static const RtcLibrary nvrtc = load_nvrtc();
    const Settings& settings = request.settings;
    RtcJob job = rtc_job(request, Backend::cuda);
    job.code_getter = "PTX";
    job.binary_getter = "CUBIN";
    std::vector<std::string>& options = job.options;
    options.push_back("-arch=" + (settings.architecture.empty() ? supported_architecture(nvrtc, architecture_)
                                                                : settings.architecture));
    options.emplace_back("--pre-include=crosswarp/signature.h");
    for (const std::string& header : settings.pre_includes) options.push_back("--pre-include=" + header);
    for (const fs::path& folder : nvrtc_installation().include_paths)
      options.push_back("-I" + folder.string());
    if (settings.fast_math) options.emplace_back("--use_fast_math");
    if (settings.fmad) options.push_back(fmt::format("--fmad={}", *settings.fmad));
    options.insert(options.end(), settings.flags.begin(), settings.flags.end());
    // Headers that the host shares have functions with no __device__.
    if (std::ranges::none_of(settings.flags, [](const auto& flag) { return contains(flag, "default-"); })) {
      options.emplace_back("-default-device");
    }

    Image image = nvrtc.compile(request, job);
    if (image.code.empty())
      throw CompileError("these options make NVRTC give no PTX, so nothing can be launched");
    if (!contains(image.code, fmt::format(".entry {}(", image.symbol)))
      throw KernelNotFound(request.name, image.log);
    image.details = variables_in_ptx(image.code);
    return image;
  }

 private:
  std::string architecture_;
};

}  // namespace

std::unique_ptr<Compiler> make_nvrtc(std::string architecture) {
  return std::make_unique<Nvrtc>(std::move(architecture));
}

}  // namespace crosswarp::executor
