#pragma once

#include "migrate/analysis.hpp"
#include "rewrite/sycl/summary.hpp"

namespace crosswarp::migrate::sycl {

/// Joins what the units know of their device code.
rewrite::sycl::Summary summarize(const Analysis& analysis);

}  // namespace crosswarp::migrate::sycl
