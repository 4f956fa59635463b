#pragma once

#include <filesystem>
#include <map>
#include <string>

/// CMake, Make and DPC++ read some characters of a file's name as syntax, however they are quoted: Make would
/// run the
/// `$(shell ...)` in one. Such a file or folder keeps its name in a port, and gets a symbolic link with a
/// plain name beside it, by which build files refer to it.
namespace crosswarp::project {

/// The path through those links. Most paths need none, and stay as they are.
std::string plain_name(const std::filesystem::path& path);

/// The links that the path needs: the name that each one leads to, by its own path.
std::map<std::filesystem::path, std::filesystem::path> links_for(const std::filesystem::path& path);

/// A program's or a library's name, with `_` for each such character.
std::string plain_artifact_name(const std::string& name);

}  // namespace crosswarp::project
