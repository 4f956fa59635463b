#pragma once

#include "emit/opencl/opencl.hpp"
#include "lower/lower.hpp"
#include "migrate/analysis.hpp"
#include "rewrite/file_rewrite.hpp"

namespace crosswarp::migrate::opencl {

/// The device code of one unit, or of all those that link theirs together: one .cl file.
struct Program {
  lower::Request request;
  lower::Result lowered;
  emit::opencl::Program emitted;
  fs::path name;  ///< In the port.
};

/// What to lower for each program, given what the rules found. Units that have no device code are in none.
std::vector<lower::Request> make_requests(const Analysis& analysis,
                                          const std::map<fs::path, rewrite::FileRewrite>& files,
                                          const std::map<fs::path, std::set<unsigned>>& disabled_arms);

}  // namespace crosswarp::migrate::opencl
