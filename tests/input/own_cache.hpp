#pragma once

#include "migrate/project.hpp"
#include "support/text.hpp"

namespace crosswarp::testing {

/// For `crosswarp run`, which would leave its port in the user's cache. ccache keeps its usual folder.
inline ProcessResult run_with_own_cache(const Project& project, const Strings& arguments) {
  const std::string ccache =
      find_program("ccache") ? std::string(trim(run_process({"ccache", "-k", "cache_dir"}).out)) : "";
  Strings command = {"env", "CCACHE_DIR=" + ccache, "XDG_CACHE_HOME=" + project.path("cache").string(),
                     build_root() / "bin/crosswarp"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return run_process(command, project.path(""));
}

}  // namespace crosswarp::testing
