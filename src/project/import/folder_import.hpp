#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "project/import/import.hpp"

namespace crosswarp::project::importer {

/// One of the folder's build files, if it has any.
std::optional<fs::path> build_file_of(const fs::path& folder);

/// Chooses among a folder's build files, and among the ways of reading them.
class FolderImporter {
 public:
  explicit FolderImporter(bool run_build_scripts) : run_build_scripts_(run_build_scripts) {}

  /// The first reading that has CUDA, or else the first that builds anything. An empty one holds the
  /// diagnostics of all that were tried.
  Import import_folder(const fs::path& folder);

 private:
  struct Reading {
    fs::path file;
    std::function<Import()> read;
    /// Whether the user must hear of its failure even if another reading succeeds.
    bool requested = false;
    bool last_resort = false;  ///< Only tried if no other reading has CUDA.
  };

  std::vector<Reading> readings(const fs::path& folder);
  const Import& enclosing_project(const fs::path& top);

  bool run_build_scripts_;
  std::map<fs::path, Import> enclosing_projects_;  ///< Evaluated once for all of their parts.
};

}  // namespace crosswarp::project::importer
