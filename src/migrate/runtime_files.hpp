#pragma once

#include <set>
#include <string>

#include "project/output/tree.hpp"

namespace crosswarp::migrate {

/// Adds these headers of `runtime/<target>` to the port's `crosswarp/` folder, with all that they include.
void add_runtime_headers(project::Tree& tree, const std::string& target,
                         const std::set<std::string>& headers);

/// Adds a whole folder of `runtime/` as `crosswarp/<name>`.
void add_runtime_folder(project::Tree& tree, const std::filesystem::path& folder, const std::string& name);

}  // namespace crosswarp::migrate
