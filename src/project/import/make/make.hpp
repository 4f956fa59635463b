#pragma once

#include <optional>

#include "project/import/import.hpp"

namespace crosswarp::project::importer {

/// The file that `make` would read in the folder, unless CMake wrote it.
std::optional<fs::path> find_makefile(const fs::path& folder);

/// Works out what the Makefile builds, without running anything. Throws NotUnderstood.
Import import_makefile(const fs::path& file);

}  // namespace crosswarp::project::importer
