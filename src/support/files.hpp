#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crosswarp {

namespace fs = std::filesystem;

/// Throws Error, naming the file and the cause.
std::string read_file(const fs::path& path);

/// Creates the folders on the way, and leaves either the old file or the whole new one. Throws Error.
void write_file(const fs::path& path, std::string_view content);

/// Absolute, with no `.`, `..` or final separator. Symbolic links are kept.
fs::path normal_path(const fs::path& path);

/// Whether `path` is `folder` or lies under it. Both are normal paths.
bool is_within(const fs::path& path, const fs::path& folder);

/// The extension in lower case, with its dot.
std::string extension_of(const fs::path& path);

/// The first of these that is absolute and exists.
std::optional<fs::path> first_existing(const std::vector<fs::path>& candidates);

/// A folder of crosswarp's own data: "catalog", "cuda" or "runtime".
fs::path resource_folder(std::string_view name);

/// A new folder that is removed, with all that it holds, at the end of its scope.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace crosswarp
