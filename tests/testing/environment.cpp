#include "testing/environment.hpp"

#include <cstdlib>

namespace crosswarp::testing {

fs::path source_root() { return SOURCE_ROOT; }
fs::path build_root() { return BUILD_ROOT; }

fs::path rocm_path() {
  const char* path = std::getenv("ROCM_PATH");
  return path != nullptr ? path : "";
}

bool may_skip() { return std::getenv("CI") == nullptr; }

void write_tree(const fs::path& folder, const std::map<std::string, std::string>& files) {
  for (const auto& [name, text] : files) write_file(folder / name, text);
}

}  // namespace crosswarp::testing
