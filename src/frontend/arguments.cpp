#include "frontend/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::frontend {
namespace {

using project::Language;

void add_cuda_arguments(std::vector<std::string>& arguments, const project::CompileFlags& flags, Side side) {
  arguments.insert(
      arguments.end(),
      {"-xcuda", "-nocudainc", "-nocudalib", "--cuda-path=/nonexistent", "--no-cuda-version-check",
       "--cuda-gpu-arch=sm_80", "-fgpu-rdc", "-D__CUDACC__", "-D__NVCC__", "-D__CUDACC_VER_MAJOR__=13",
       "-D__CUDACC_VER_MINOR__=0", "-D__CUDACC_VER_BUILD__=88", "-D__CUDACC_EXTENDED_LAMBDA__",
       "-D__CUDACC_RELAXED_CONSTEXPR__", "-U__CUDA__", "-U__CUDA_ARCH__",
       fmt::format("-D__CUDA_ARCH_LIST__={}", cuda_architecture(flags)), "-include",
       (resource_folder("cuda") / "detail/implied.h").string()});
  arguments.emplace_back(side == Side::device ? "--cuda-device-only" : "--cuda-host-only");
  if (side == Side::device) arguments.push_back(fmt::format("-D__CUDA_ARCH__={}", cuda_architecture(flags)));
}

}  // namespace

const std::vector<std::string>& leniency_flags() {
  static const std::vector<std::string> flags = [] {
    std::vector<std::string> found;
    const std::string text = read_file(resource_folder("runtime") / "cmake/nvcc_leniency.txt");
    for (const std::string_view line : split(text, '\n')) {
      if (line.starts_with('-')) found.emplace_back(line);
    }
    return found;
  }();
  return flags;
}

int cuda_architecture(const project::CompileFlags& flags) {
  if (flags.architectures.empty()) return default_cuda_architecture;
  return std::ranges::min(flags.architectures, {},
                          [](int value) { return std::abs(value - default_cuda_architecture); });
}

std::string language_standard(const project::Unit& unit) {
  const std::string& standard = unit.flags.standard;
  if (unit.language == Language::c) return contains(standard, "++") ? "" : standard;
  if (!contains(standard, "++")) return "gnu++17";
  // The port's runtime needs C++14.
  constexpr std::array too_old = {"98", "03", "0x", "11"};
  const std::string year = standard.substr(standard.find("++") + 2);
  return "gnu++" + (std::ranges::find(too_old, year) != too_old.end() ? "14" : year);
}

bool is_system_folder(const fs::path& folder) {
  constexpr std::array roots = {"/usr/include", "/usr/lib", "/usr/local/include", "/usr/local/lib"};
  return std::ranges::any_of(roots, [&](const char* root) { return is_within(folder, root); });
}

CommandLine command_line(const project::Unit& unit, Side side) {
  std::vector<std::string> arguments = {CLANG_PROGRAM, "-fsyntax-only", "-ferror-limit=0",
                                        "-fno-spell-checking", "-w"};
  arguments.insert(arguments.end(), leniency_flags().begin(), leniency_flags().end());
  if (unit.language == Language::cuda) {
    add_cuda_arguments(arguments, unit.flags, side);
  } else {
    arguments.emplace_back(unit.language == Language::c ? "-xc" : "-xc++");
  }
  if (const std::string standard = language_standard(unit); !standard.empty()) {
    arguments.push_back("-std=" + standard);
  }
  if (unit.flags.openmp) arguments.emplace_back("-fopenmp");
  arguments.insert(arguments.end(), unit.flags.host_options.begin(), unit.flags.host_options.end());
  arguments.push_back("-isystem" + resource_folder("cuda").string());
  arguments.push_back(fmt::format("-isystem{}", placeholder_folder));

  std::vector<std::string> own;
  own.reserve(unit.flags.defines.size());
  for (const std::string& define : unit.flags.defines) own.push_back("-D" + define);
  for (const fs::path& folder : unit.flags.include_folders)
    own.push_back((is_system_folder(folder) ? "-idirafter" : "-I") + folder.string());
  for (const fs::path& file : unit.flags.forced_includes) own.insert(own.end(), {"-include", file.string()});
  own.push_back(unit.source.string());
  return {std::move(arguments), std::move(own)};
}

}  // namespace crosswarp::frontend
