#pragma once

#include "migrate/porter.hpp"

namespace crosswarp::migrate::hip {

/// The port's CMakeLists.txt.
std::string build_file(const Analysis& analysis, const project::Layout& layout, const NeedsByUnit& needs);

}  // namespace crosswarp::migrate::hip
