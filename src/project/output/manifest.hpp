#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace crosswarp::project {

/// What crosswarp wrote into a port's folder, by which it tells its own files from edited ones and from
/// others.
struct Manifest {
  static constexpr const char* file_name = ".crosswarp-manifest.json";
  using Hashes = std::map<std::string, std::string>;  ///< By paths relative to the folder.

  Hashes files;
  Hashes earlier;  ///< Older versions that may still be there: those that a run has yet to replace or remove.
  std::string fault;  ///< Why the manifest could not be read. It then vouches for nothing.

  /// An empty one, if the folder has none. Names that lead out of the folder are left out.
  static Manifest read(const std::filesystem::path& folder);
  /// Leaves the file alone if it already says the same.
  void write(const std::filesystem::path& folder) const;

  [[nodiscard]] bool vouches_for(const std::string& name, const std::string& hash) const;
};

/// 64-bit FNV-1a, in hexadecimal. It only has to notice an edit.
std::string hash_of(std::string_view text);

/// That of a symbolic link which leads to `target`.
std::string hash_of_link(const std::filesystem::path& target);

/// Empty unless the path names a plain file or a symbolic link, which is not followed.
std::string hash_on_disk(const std::filesystem::path& path);

/// Whether the folder holds a port just as a finished run left it.
bool is_intact(const std::filesystem::path& folder);

}  // namespace crosswarp::project
