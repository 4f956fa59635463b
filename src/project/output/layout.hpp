#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <string>

namespace crosswarp::project {

/// Where each of the user's files goes in a port: the input is mirrored, what its build generates goes under
/// `generated/`, and the rest under `external/`. A cheap value.
class Layout {
 public:
  /// `files` are all that the port holds. A `.cu` file's extension becomes `cuda_suffix`.
  Layout(std::filesystem::path root, std::filesystem::path generated,
         const std::set<std::filesystem::path>& files, std::string cuda_suffix);

  /// Relative to the port's folder.
  [[nodiscard]] std::filesystem::path file(const std::filesystem::path& source) const;
  [[nodiscard]] std::filesystem::path folder(const std::filesystem::path& source) const;

  /// The name with its extension changed as a file's would be.
  [[nodiscard]] std::filesystem::path renamed(std::filesystem::path name) const;

  /// Whether any file of the port comes from under the folder.
  [[nodiscard]] bool has_folder(const std::filesystem::path& source) const {
    return folders_->contains(source);
  }

 private:
  std::filesystem::path root_;
  std::filesystem::path generated_;
  std::filesystem::path outer_root_;  ///< The nearest folder that holds the input and all the other files.
  std::shared_ptr<const std::set<std::string>> folders_;
  std::string cuda_suffix_;
};

}  // namespace crosswarp::project
