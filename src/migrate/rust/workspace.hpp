#pragma once

#include <atomic>
#include <mutex>

#include "migrate/rust/package.hpp"

namespace crosswarp::migrate::rust {

/// What the parts of a project share in its Cargo workspace. Safe to use from several threads.
class Workspace {
 public:
  explicit Workspace(const Analysis& project);

  /// Hands over the planned packages of the part, once.
  std::deque<Package> packages_of(const Analysis& part);
  [[nodiscard]] const std::string& manifest() const { return manifest_; }
  /// True only the first time.
  bool is_first_with_cxx() { return !has_cxx_.exchange(true); }

  /// Formats these files of the piece. rustfmt is slow to start, so a piece may wait and come back with a
  /// later one; all have come back after `part_count` calls.
  Port format(Port piece, std::vector<fs::path> files, size_t part_count);

 private:
  struct Batch {
    Port port;
    std::vector<fs::path> files;
  };

  std::string manifest_;
  std::atomic<bool> has_cxx_ = false;

  std::mutex mutex_;
  std::map<size_t, Package> planned_;  ///< By artifact.
  Batch waiting_;
  size_t parts_seen_ = 0;
};

}  // namespace crosswarp::migrate::rust
