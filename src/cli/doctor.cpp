#include <fmt/format.h>

#include <optional>

#include "catalog/catalog.hpp"
#include "cli/commands.hpp"
#include "migrate/hip/toolchain.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace crosswarp::cli {
namespace {

using Found = std::optional<fs::path>;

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

void show(std::string_view what, const Found& found, std::string_view remedy) {
  fmt::print("  {:<8} {:<18} {}\n", found ? "ok" : "missing", what, found ? found->string() : remedy);
}

}  // namespace

int run_doctor() {
  constexpr std::string_view get_rocm = "install ROCm 6.4 or newer and set ROCM_PATH, or run ./dev build";
  const Found found_rocm = migrate::hip::find_rocm();
  const fs::path rocm = found_rocm.value_or("");
  const auto library = [&](const std::string& name) {
    return first_existing({rocm / "lib" / fmt::format("lib{}.so", name),
                           rocm / "lib/x86_64-linux-gnu" / fmt::format("lib{}.so", name)});
  };

  fmt::print("To translate\n  ok       {:<18} {}\n", "parser", frontend::clang_version());
  show("CUDA declarations", resource_folder("cuda"), "");

  fmt::print("To build any HIP port\n");
  show("CMake", find_program("cmake"), "apt install cmake");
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

  const std::vector<std::string> gpus = amd_gpus();
  fmt::print("Devices\n  {}\n",
             gpus.empty() ? "no AMD GPU: configure ports with -DCROSSWARP_SIMULATE=64 to run them on the CPU"
                          : fmt::format("{}", fmt::join(gpus, ", ")));
  return exit_complete;
}

}  // namespace crosswarp::cli
