#pragma once

#include "migrate/analysis.hpp"
#include "project/output/layout.hpp"
#include "rewrite/file_rewrite.hpp"

namespace crosswarp::migrate::hip {

using NeedsByUnit = std::map<project::Unit, rewrite::Needs>;

/// The port's CMakeLists.txt.
std::string build_file(const Analysis& analysis, const project::Layout& layout, const NeedsByUnit& needs);

}  // namespace crosswarp::migrate::hip
