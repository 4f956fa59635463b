#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "frontend/facts.hpp"
#include "project/build_model.hpp"

namespace crosswarp::frontend {

/// The folder, in memory only, that has an empty file for each header of the catalog.
constexpr std::string_view placeholder_folder = "/crosswarp-placeholders";

/// The value of `__CUDA_ARCH__` for these flags: of the architectures they name, the nearest to the default.
int cuda_architecture(const project::CompileFlags& flags);
constexpr int default_cuda_architecture = 800;

/// The language standard that the unit is parsed and built with; empty for the compiler's default.
std::string language_standard(const project::Unit& unit);

/// Whether the folder belongs to the machine rather than to the user's project.
bool is_system_folder(const std::filesystem::path& folder);

/// Flags that let Clang accept what nvcc does. A port's build passes the same, so what parses also compiles.
const std::vector<std::string>& leniency_flags();

/// The NAME of NAME, NAME=VALUE or NAME(A)=VALUE.
inline std::string_view macro_name(std::string_view define) {
  return define.substr(0, define.find_first_of("=("));
}

/// Clang's command line, in two parts.
struct CommandLine {
  std::vector<std::string>
      shared;                    ///< The language and crosswarp's headers, which many units have in common.
  std::vector<std::string> own;  ///< Macros, folders, forced includes and the source.
};

/// For one side of the unit.
CommandLine command_line(const project::Unit& unit, Side side);

}  // namespace crosswarp::frontend
