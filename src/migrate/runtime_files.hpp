#pragma once

#include <set>
#include <string>

#include "project/output/tree.hpp"

namespace crosswarp::migrate {

/// Adds these headers to the port's `crosswarp/` folder, with all that they include. Each is looked for in
/// `runtime/<target>`, and then in `runtime`.
void add_runtime_headers(project::Tree& tree, std::string_view target, const std::set<std::string>& headers);

/// Adds all the files of these folders, which are looked for likewise, with all that they include.
void add_runtime_sources(project::Tree& tree, std::string_view target,
                         const std::vector<std::string>& folders);

/// Adds a whole folder of `runtime/` as `crosswarp/<name>`.
void add_runtime_folder(project::Tree& tree, const std::filesystem::path& folder, const std::string& name);

/// Adds what every port that CMake builds has: the common rules, and the recorder that they can build in.
void add_shared_cmake_files(project::Tree& tree);

}  // namespace crosswarp::migrate
