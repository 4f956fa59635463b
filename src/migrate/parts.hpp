#pragma once

#include "migrate/analysis.hpp"

namespace crosswarp::migrate {

/// A project's programs, in groups that have no source and no library in common. Each is ported by itself, so
/// memory holds the tokens, edits and IR of only a few at a time.
class Parts {
 public:
  /// `project` is a survey, and must outlive this.
  explicit Parts(const Analysis& project);
  static Parts single(const Analysis& project) { return {project, {}}; }

  [[nodiscard]] const Analysis& project() const { return project_; }
  [[nodiscard]] size_t size() const { return std::max<size_t>(members_.size(), 1); }
  [[nodiscard]] size_t unit_count(size_t number) const;

  /// Filled in. The first has the project's first artifact, and all the files that are not sources.
  [[nodiscard]] Analysis analysis_of(size_t number) const;

 private:
  struct Members {
    std::vector<size_t> artifacts;
    std::vector<const decltype(Analysis::units)::value_type*> units;
    std::vector<const decltype(Analysis::sources)::value_type*> sources;
  };

  Parts(const Analysis& project, std::vector<Members> members);
  static std::vector<Members> find_members(const Analysis& project);

  const Analysis& project_;
  std::vector<Members> members_;  ///< Empty for a single part.
  std::shared_ptr<const TargetNames> target_names_;
};

}  // namespace crosswarp::migrate
