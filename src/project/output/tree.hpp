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

std::string text_of(const FileContent& content);

/// Writes one port by itself, as a Destination does.
void write_tree(const Tree& tree, const std::filesystem::path& folder, bool force);

}  // namespace crosswarp::project
