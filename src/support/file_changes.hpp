#pragma once

#include <filesystem>
#include <vector>

namespace crosswarp {

/// What a run did to the files of its ports.
struct FileChanges {
  size_t written = 0;
  size_t unchanged = 0;
  size_t removed = 0;
  std::vector<std::filesystem::path> kept;  ///< No longer made, but edited by hand, and so not removed.
};

}  // namespace crosswarp
