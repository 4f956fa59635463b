#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace crosswarp {

/// Empty if the variable is not set.
std::filesystem::path path_in_environment(const char* variable);

/// crosswarp's folder in the user's cache. Empty if there is no home.
std::filesystem::path cache_folder();

/// The folder that the environment variable names, or else this one in the cache. Empty turns that cache off.
std::filesystem::path cache_folder(const char* variable, const char* name);

/// A number that changes when the file is written, replaced, made or removed, or a folder's list of names
/// changes.
std::uint64_t state_of(const std::string& path);
std::uint64_t state_of(const struct stat& status);

/// Puts the entry last in the order in which `trim_cache` removes them.
void mark_used(const std::filesystem::path& entry);

/// Removes the least recently used entries until the rest take no more than that many bytes. The user may
/// have named any folder, so only files whose stem is 16 hexadecimal digits are entries.
void trim_cache(const std::filesystem::path& folder, std::uintmax_t limit);
/// Likewise where the entries also have this extension, given with its dot. An empty one matches any.
void trim_cache(const std::filesystem::path& folder, std::uintmax_t limit, std::string_view extension);

}  // namespace crosswarp
