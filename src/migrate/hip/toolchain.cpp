#include "migrate/hip/toolchain.hpp"

#include "support/cache.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace crosswarp::migrate::hip {

std::optional<fs::path> find_rocm() {
  for (const fs::path& folder : {path_in_environment("ROCM_PATH"), fs::path("/opt/rocm"),
                                 cache_folder() / "rocm-6.4", fs::path("/usr")}) {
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
