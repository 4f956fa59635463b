#include "support/cache.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "support/files.hpp"

namespace crosswarp {

fs::path path_in_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

fs::path cache_folder() {
  if (const fs::path chosen = path_in_environment("XDG_CACHE_HOME"); chosen.is_absolute())
    return chosen / "crosswarp";
  const fs::path home = path_in_environment("HOME");
  return home.is_absolute() ? home / ".cache/crosswarp" : fs::path();
}

fs::path cache_folder(const char* variable, const char* name) {
  if (const char* chosen = std::getenv(variable)) return chosen;
  const fs::path folder = cache_folder();
  return folder.empty() ? folder : folder / name;
}

std::uint64_t state_of(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? state_of(status) : 0;
}

// Unlike the time of modification, the time of change cannot be set back.
std::uint64_t state_of(const struct stat& status) {
  std::uint64_t state = status.st_ino;
  for (const std::uint64_t part : {status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec})
    state = (state ^ state >> 32) * 0x9e3779b97f4a7c15 + part;
  return state;
}

void mark_used(const fs::path& entry) {
  std::error_code ignored;
  fs::last_write_time(entry, fs::file_time_type::clock::now(), ignored);
}

void trim_cache(const fs::path& folder, std::uintmax_t limit) { trim_cache(folder, limit, {}); }

void trim_cache(const fs::path& folder, std::uintmax_t limit, std::string_view extension) {
  constexpr std::uintmax_t block = 4096;
  std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> by_use;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); at != fs::directory_iterator(); at.increment(error)) {
    const fs::directory_entry& entry = *at;
    const std::string name = entry.path().stem();
    const bool is_entry = name.size() == 16 &&
                          name.find_first_not_of("0123456789abcdef") == std::string::npos &&
                          (extension.empty() || entry.path().extension() == extension);
    if (is_entry) by_use.emplace(entry.last_write_time(error), entry);
  }
  std::uintmax_t total = 0;
  for (const auto& [time, entry] : by_use) {
    const std::uintmax_t size = entry.file_size(error);
    if (error) continue;
    total += std::max(size, block);
    if (total > limit) fs::remove(entry, error);
  }
}

}  // namespace crosswarp
