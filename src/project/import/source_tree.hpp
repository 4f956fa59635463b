#pragma once

#include <vector>

#include "project/build_model.hpp"
#include "support/files.hpp"

namespace crosswarp::project::importer {

/// The input's folders, without hidden ones, links, build trees and crosswarp's own output.
class SourceTree {
 public:
  SourceTree(fs::path root, fs::path excluded);

  [[nodiscard]] std::vector<fs::path> sources_in(const fs::path& folder) const;
  [[nodiscard]] std::vector<fs::path> folders_in(const fs::path& folder) const;
  [[nodiscard]] bool has_cuda_source(const fs::path& folder) const;

  /// A unit that no build describes, with the include folders that a user would expect.
  /// Those near the source come first.
  [[nodiscard]] Unit loose_unit(const fs::path& source);

  /// The same, without a search of the tree, which for a single file may be a whole home folder.
  [[nodiscard]] Unit nearby_unit(const fs::path& source) const;

 private:
  void find_include_folders(const fs::path& folder);

  fs::path root_;
  fs::path excluded_;
  std::optional<std::vector<fs::path>> include_folders_;
};

}  // namespace crosswarp::project::importer
