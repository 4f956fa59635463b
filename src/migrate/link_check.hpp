#pragma once

#include "migrate/analysis.hpp"

namespace crosswarp::migrate {

/// Warns of what a program uses and none of its sources defines, where no library could supply it.
std::vector<Diagnostic> check_links(const Analysis& analysis);

/// The libraries that the artifact links and that are not CUDA's own.
std::vector<std::string> foreign_libraries(const project::Artifact& artifact);

}  // namespace crosswarp::migrate
