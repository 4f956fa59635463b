#pragma once

#include <map>
#include <vector>

#include "project/output/tree.hpp"
#include "support/diagnostic.hpp"

namespace crosswarp::migrate {

/// The project on one target, not yet written.
struct Port {
  project::Tree tree;
  std::map<std::filesystem::path, std::filesystem::path> outputs;  ///< Where in the tree each source went.
  std::vector<Diagnostic> diagnostics;
};

}  // namespace crosswarp::migrate
