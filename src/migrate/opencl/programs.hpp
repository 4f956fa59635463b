#pragma once

#include "emit/opencl/opencl.hpp"
#include "lower/lower.hpp"
#include "migrate/analysis.hpp"

namespace crosswarp::migrate::opencl {

/// The device code of one unit, or of all those that link theirs together: one .cl file.
struct Program {
  lower::Request request;
  lower::Result lowered;
  emit::opencl::Program emitted;
  fs::path name;  ///< In the port.
};

/// The units of each program. Those that have no device code are in none.
std::vector<std::vector<project::Unit>> group_units(const Analysis& analysis);

}  // namespace crosswarp::migrate::opencl
