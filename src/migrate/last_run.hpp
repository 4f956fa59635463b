#pragma once

#include "migrate/migrate.hpp"
#include "support/dependencies.hpp"

namespace crosswarp::migrate {

/// What the cache holds of the last run into an output folder, by which a run with nothing to do is known.
class LastRun {
 public:
  /// The options' paths are normal. From here on, what the process reads counts as an input.
  LastRun(const Options& options, const report::Report& report);

  /// Fills in the report, and returns true, if the options, the inputs and the ports are as they were.
  bool repeat(report::Report& report) const;

  /// Call it when the ports are written. Files under `passing` last only for one run.
  void replace(const report::Report& report, const fs::path& passing) const;

 private:
  [[nodiscard]] std::string manifests(const report::Report& report) const;

  fs::path output_;
  fs::path entry_;  ///< Empty if such runs are not kept.
  std::string request_;
  DependencyLog log_;
};

}  // namespace crosswarp::migrate
