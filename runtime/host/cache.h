// A cache on disk, shared by all ports, for what takes a driver long to work out.
#pragma once

#include <optional>
#include <string>

namespace cw::cache {

/// ~/.cache/crosswarp, or its like under XDG_CACHE_HOME; empty if there is no home.
std::string user_folder();

/// Empty if the cache is off.
std::string entries_folder();

/// Nothing if the entry is missing or damaged.
std::optional<std::string> load(const std::string& key);

/// Other processes see the whole entry or none. It does nothing where it cannot write.
void store(const std::string& key, const std::string& value);

/// The whole file; empty if it cannot be read.
std::string read_file(const std::string& path);

}  // namespace cw::cache
