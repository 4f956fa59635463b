#pragma once

#include "project/import/import.hpp"

/// Runs a project's own build scripts, on a copy of the folder, and reads the commands that they would run.
/// Both functions throw NotUnderstood, with the tool's message, if it fails.
namespace crosswarp::project::importer {

/// `make -n` for the default goal.
Import run_make_script(const fs::path& makefile);

/// CMake's configure step, which needs a real CUDA compiler.
Import run_cmake_script(const fs::path& top);

}  // namespace crosswarp::project::importer
