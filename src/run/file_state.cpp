#include "run/file_state.hpp"

#include <fmt/format.h>

#include <set>

#include "support/cache.hpp"

namespace crosswarp::run {

std::string file_state(const fs::path& path) { return fmt::format("{} {}\n", path.string(), state_of(path)); }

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
