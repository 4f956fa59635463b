#pragma once

#include <optional>

#include "project/import/import.hpp"

namespace crosswarp::project::importer {

/// The compile_commands.json in the folder or in its build/ folder.
std::optional<fs::path> find_compile_database(const fs::path& folder);

/// Reads a compile_commands.json, and the link commands that CMake keeps beside it. If the project has moved
/// since, its paths are taken to lie under `input`. Throws NotUnderstood.
Import import_compile_database(const fs::path& file, const fs::path& input);

}  // namespace crosswarp::project::importer
