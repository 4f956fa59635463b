#pragma once

#include <map>
#include <vector>

#include "project/output/tree.hpp"
#include "support/diagnostic.hpp"

namespace crosswarp::migrate {

/// The project on one target, not yet written.
struct Port {
  /// A compile that shows whether a unit of the port builds.
  struct Check {
    std::filesystem::path source;
    std::vector<std::string> arguments;  ///< For the target's compiler, in the port's folder.
    bool is_wanted = false;              ///< Whether it runs without being asked for.
    std::string unchecked_library;  ///< What kept the front end from checking the unit's types, if anything.
  };
  std::vector<Check> checks;
  project::Tree tree;
  std::multimap<std::filesystem::path, std::filesystem::path>
      outputs;  ///< Where in the tree each source went.
  std::vector<Diagnostic> diagnostics;
};

}  // namespace crosswarp::migrate
