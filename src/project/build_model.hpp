#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "support/diagnostic.hpp"

/// What a CUDA project builds, in terms that every target shares. All paths are normal (see normal_path).
namespace crosswarp::project {

enum class Language : std::uint8_t { cuda, cxx, c };

struct CompileFlags {
  std::vector<std::filesystem::path> include_folders;
  std::vector<std::string> defines;  ///< NAME or NAME=VALUE, with every -U already applied.
  std::vector<std::filesystem::path> forced_includes;
  std::string standard;            ///< Such as "c++17"; empty for the default.
  std::vector<int> architectures;  ///< As values of __CUDA_ARCH__.
  std::vector<std::string>
      host_options;  ///< Those that change meaning and that Clang takes: -mavx2, -fwrapv.
  bool relocatable = false;
  bool fast_math = false;
  bool fused_multiply_add = true;
  bool per_thread_stream = false;
  bool openmp = false;

  auto operator<=>(const CompileFlags&) const = default;
};

/// One run of the compiler.
struct Unit {
  std::filesystem::path source;
  Language language = Language::cuda;
  CompileFlags flags;

  auto operator<=>(const Unit&) const = default;
};

enum class ArtifactKind : std::uint8_t {
  program,
  static_library,
  shared_library,
  device_module,  ///< A .ptx, .cubin or .fatbin file that a program loads at run time.
};

struct Artifact {
  std::string
      name;  ///< As the build names it, without folder, `lib` or suffix; a device module keeps its suffix.
  ArtifactKind kind = ArtifactKind::program;
  std::filesystem::path folder;  ///< Where its build file is.
  std::vector<Unit> units;
  std::vector<size_t> dependencies;    ///< The libraries that it links, as indices into Build::artifacts.
  std::vector<std::string> libraries;  ///< Those from outside the project, as -l names them.
};

struct Build {
  std::vector<Artifact> artifacts;
  /// Units that belong to no known artifact: their symbols decide which program they go into.
  std::vector<Unit> loose_units;
  std::vector<Diagnostic> diagnostics;
};

}  // namespace crosswarp::project
