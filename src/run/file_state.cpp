#include "run/file_state.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <set>

namespace crosswarp::run {

// Unlike the time of modification, the time of change cannot be set back.
std::string file_state(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return fmt::format("{} absent\n", path.string());
  return fmt::format("{} {} {} {}.{}\n", path.string(), status.st_ino, status.st_size, status.st_ctim.tv_sec,
                     status.st_ctim.tv_nsec);
}

std::string tree_state(const fs::path& folder, std::string (*describe)(const fs::path&)) {
  std::set<fs::path> files;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, absent)) {
    if (entry.is_regular_file()) files.insert(entry.path());
  }
  std::string state;
  for (const fs::path& file : files) state += describe(file);
  return state;
}

}  // namespace crosswarp::run
