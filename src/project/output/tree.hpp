#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <variant>

namespace crosswarp::project {

/// A file of a port: its text, or the file to copy.
using FileContent = std::variant<std::string, std::filesystem::path>;

/// A whole port, by paths relative to its folder.
using Tree = std::map<std::filesystem::path, FileContent>;

/// Makes the folder hold the tree, and a manifest of what was written. Files that an earlier run wrote and
/// that the tree no longer has are removed. Unless `force` is set, throws Error before it writes anything if
/// that would overwrite a file that crosswarp did not write, or that was edited since.
void write_tree(const Tree& tree, const std::filesystem::path& folder, bool force);

}  // namespace crosswarp::project
