#include "migrate/hip/toolchain.hpp"

#include <cstdlib>

#include "support/files.hpp"
#include "support/process.hpp"

namespace crosswarp::migrate::hip {
namespace {

std::string environment(const char* name, const std::string& fallback = "") {
  const char* value = std::getenv(name);
  return value != nullptr ? value : fallback;
}

}  // namespace

std::optional<fs::path> find_rocm() {
  const fs::path cache = environment("XDG_CACHE_HOME", environment("HOME") + "/.cache");
  for (const fs::path& folder : {fs::path(environment("ROCM_PATH")), fs::path("/opt/rocm"),
                                 cache / "crosswarp/rocm-6.4", fs::path("/usr")}) {
    if (first_existing({folder / "include/hip/hip_runtime.h"})) return folder;
  }
  return std::nullopt;
}

std::optional<fs::path> find_clang(const fs::path& rocm) {
  if (std::optional<fs::path> own =
          first_existing({rocm / "llvm/bin/clang++", rocm / "lib/llvm/bin/clang++"}))
    return own;
  const std::optional<fs::path> pinned = find_program("clang++-19");
  return pinned ? pinned : find_program("clang++");
}

}  // namespace crosswarp::migrate::hip
