#pragma once

#include <optional>
#include <string>
#include <vector>

#include "run/run.hpp"

namespace crosswarp::run {

/// The folder in the user's cache where one input is ported and built with one set of flags. It is locked for
/// the life of this object, so runs that start together build once.
class Workspace {
 public:
  explicit Workspace(const Options& options);
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  [[nodiscard]] const fs::path& folder() const { return folder_; }

  /// The program that was built last, if nothing that went into it has changed.
  [[nodiscard]] std::optional<Program> current_program() const;

  /// Notes the program and what it was made from, unless a source has changed since this was opened.
  void remember(const Program& program, const std::vector<fs::path>& sources) const;

  /// The same for one of several builds in this folder, and all of its programs. Empty if any has changed.
  [[nodiscard]] std::vector<Program> current_programs(const std::string& build) const;
  void remember(const std::string& build, const std::vector<Program>& programs,
                const std::vector<fs::path>& sources) const;

 private:
  [[nodiscard]] std::string fingerprint(const std::vector<Program>& programs,
                                        const std::vector<fs::path>& sources) const;

  fs::path folder_;
  int lock_ = -1;
  fs::file_time_type opened_at_;
  std::string surroundings_;  ///< All that a build depends on, but for the sources' text.
};

}  // namespace crosswarp::run
