#include "testing/environment.hpp"

#include <cstdlib>

#include "support/text.hpp"

namespace crosswarp::testing {

fs::path source_root() { return SOURCE_ROOT; }
fs::path build_root() { return BUILD_ROOT; }

fs::path rocm_path() {
  const char* path = std::getenv("ROCM_PATH");
  return path != nullptr ? path : "";
}

bool has_intel_opencl() {
  const char* vendors = std::getenv("OCL_ICD_VENDORS");
  std::error_code absent;
  for (const auto& entry :
       fs::directory_iterator(vendors != nullptr ? vendors : "/etc/OpenCL/vendors", absent)) {
    if (entry.is_regular_file() && contains(read_file(entry.path()), "intelocl")) return true;
  }
  return false;
}

bool may_skip() { return std::getenv("CI") == nullptr; }

void write_tree(const fs::path& folder, const std::map<std::string, std::string>& files) {
  for (const auto& [name, text] : files) write_file(folder / name, text);
}

void copy_runtime(const std::string& target, const fs::path& folder) {
  fs::copy(source_root() / "runtime" / target, folder / "crosswarp", fs::copy_options::recursive);
  fs::copy(source_root() / "runtime/portable", folder / "crosswarp/portable", fs::copy_options::recursive);
}

}  // namespace crosswarp::testing
