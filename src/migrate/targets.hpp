#pragma once

#include <optional>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "migrate/porter.hpp"

namespace crosswarp::migrate {

/// A target's steps of the pipeline.
struct Target : catalog::Target {
  Port (*make_port)(const Analysis& analysis, unsigned jobs) = nullptr;
  /// Runs a port's checks in its folder, which a dry run does not have. Null for a target that plans none.
  std::vector<Diagnostic> (*run_checks)(const std::vector<Port::Check>& checks,
                                        const std::optional<fs::path>& folder, unsigned jobs) = nullptr;
  /// Throws Error if the machine lacks what the checks need.
  void (*require_checker)() = nullptr;
  /// What `make_port` does, for a part of the project at a time.
  Porters (*porters)(const Analysis& project) = nullptr;
};

/// The targets that `name` stands for: one, or all. Throws Error for one that does not exist.
std::vector<Target> resolve_targets(const std::string& name);

}  // namespace crosswarp::migrate
