#pragma once

#include <optional>

#include "project/import/import.hpp"

namespace crosswarp::project::importer {

/// Whether the folder's CMakeLists.txt calls project() or cmake_minimum_required(), as a top-level one does.
bool is_cmake_top(const fs::path& folder);

/// The top of the larger CMake project that the folder lies in, if there is one.
std::optional<fs::path> enclosing_cmake_top(const fs::path& folder);

/// The build folder that a project is taken to be configured in. It is never on the disk.
fs::path cmake_build_folder(const fs::path& top);

/// Works out what the project builds, without running anything. Optional packages are found, and options like
/// USE_CUDA are on, only if `generous`. Throws NotUnderstood.
Import import_cmake(const fs::path& top, bool generous);

}  // namespace crosswarp::project::importer
