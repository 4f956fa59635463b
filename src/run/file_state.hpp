#pragma once

#include <string>

#include "support/files.hpp"

namespace crosswarp::run {

/// A line that changes when the file is written, replaced, made or removed.
std::string file_state(const fs::path& path);

/// A line for each file under the folder, in the order of their names.
std::string tree_state(const fs::path& folder, std::string (*describe)(const fs::path&) = file_state);

}  // namespace crosswarp::run
