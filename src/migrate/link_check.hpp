#pragma once

#include "migrate/analysis.hpp"

namespace crosswarp::migrate {

/// Reports libraries that are not installed, and what a program uses that nothing could supply.
std::vector<Diagnostic> check_links(const Analysis& analysis);

}  // namespace crosswarp::migrate
