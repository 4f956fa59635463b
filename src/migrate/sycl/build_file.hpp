#pragma once

#include "migrate/analysis.hpp"
#include "migrate/settings.hpp"
#include "rewrite/sycl/summary.hpp"

namespace crosswarp::migrate::sycl {

Settings settings_of(const project::Unit& unit, const project::Layout& layout);

/// The port's CMakeLists.txt.
std::string build_file(const Analysis& analysis, const project::Layout& layout,
                       const rewrite::sycl::Summary& summary);

}  // namespace crosswarp::migrate::sycl
