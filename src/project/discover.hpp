#pragma once

#include <filesystem>

#include "project/build_model.hpp"

namespace crosswarp::project {

struct DiscoveryOptions {
  std::filesystem::path input;             ///< A file or a folder, as a normal path.
  std::filesystem::path excluded;          ///< A folder to pass over: the output, where it lies in the input.
  std::filesystem::path compile_commands;  ///< From -p: the file or its folder. Empty if not given.
  CompileFlags flags;                      ///< From -I, -D and --std. They add to and win over the build's.
  bool run_build_scripts = false;          ///< Whether the project's own CMake or Make may be run.
  /// Where to write the files that the build would generate, such as configure_file's, for units to refer to.
  /// If it is empty, such files get a warning.
  std::filesystem::path generated_folder;
};

/// Finds what the input builds, and with which flags. Throws Error for input that cannot be read.
Build discover(const DiscoveryOptions& options);

}  // namespace crosswarp::project
