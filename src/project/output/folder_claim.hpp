#pragma once

#include <filesystem>

namespace crosswarp::project {

/// The sole right to write a folder, until the end of its scope or of the process. It leaves no file behind.
class FolderClaim {
 public:
  /// Makes the folder. Throws Error if it cannot be written, or if another run holds it for more than a
  /// moment.
  explicit FolderClaim(std::filesystem::path folder);
  /// Removes the folders that it made, if they are still empty.
  ~FolderClaim();
  FolderClaim(const FolderClaim&) = delete;
  FolderClaim& operator=(const FolderClaim&) = delete;

 private:
  bool try_lock();

  std::filesystem::path folder_;
  std::filesystem::path existing_;  ///< The nearest folder on the way that was there before.
  int descriptor_ = -1;
};

}  // namespace crosswarp::project
