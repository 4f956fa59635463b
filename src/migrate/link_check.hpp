#pragma once

#include "migrate/analysis.hpp"

namespace crosswarp::migrate {

/// Reports what a program uses and none of its sources defines, where no library could supply it.
std::vector<Diagnostic> check_links(const Analysis& analysis);

}  // namespace crosswarp::migrate
