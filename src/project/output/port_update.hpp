#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "project/output/folder_claim.hpp"
#include "project/output/manifest.hpp"
#include "project/output/tree.hpp"
#include "support/file_changes.hpp"
#include "support/spool.hpp"

namespace crosswarp::project {

/// The changes that bring one port's folder up to date: gathered, planned, and only then made.
class PortUpdate {
 public:
  /// Claims the folder.
  PortUpdate(std::filesystem::path folder, bool force);

  /// Keeps only the files that differ from those on disk. May be called from several threads.
  void add(Tree files);

  /// Comes after the last `add`. Returns the files that `apply` would destroy and that are not as crosswarp
  /// wrote them. Throws Error for what is in the way and may not be destroyed even by force.
  std::vector<std::filesystem::path> plan();

  /// Wherever this is cut short, each file is whole, and the manifest vouches for it.
  void apply(FileChanges& changes, unsigned jobs);

  /// What to tell a user whose files the manifest could not vouch for; empty if it was read.
  [[nodiscard]] std::string manifest_fault() const;

 private:
  void set_aside(Tree& files);
  /// The first folder on the way to the file that is in fact something else.
  [[nodiscard]] std::optional<std::filesystem::path> obstacle_to(const std::filesystem::path& name) const;
  void plan_links();
  void plan_removal(const std::string& name, const std::string& known_hash);
  void plan_write(const std::filesystem::path& name);
  void remove(const std::filesystem::path& name) const;

  std::filesystem::path folder_;
  bool force_;
  FolderClaim claim_;
  Manifest before_;
  Manifest after_;
  std::mutex mutex_;
  Tree changed_;
  size_t text_bytes_ = 0;
  Spool spool_;
  std::map<std::filesystem::path, Spool::Place> set_aside_;  ///< Texts that `changed_` has only empty.
  std::map<std::filesystem::path, std::filesystem::path>
      links_;                                 ///< From `plan` on, only those that changed.
  std::set<std::filesystem::path> unwanted_;  ///< To be removed.
  std::set<std::filesystem::path> foreign_;   ///< To be removed or replaced, though not crosswarp's.
  Manifest::Hashes kept_;                     ///< No longer made, but edited.
};

}  // namespace crosswarp::project
