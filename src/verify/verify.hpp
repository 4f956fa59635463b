#pragma once

#include "run/run.hpp"
#include "verify/result.hpp"

/// Runs a reference and each port, compares what they print, and traces a difference to a launch.
namespace crosswarp::verify {

/// Throws Error for bad options or unreadable input, and Interrupted if a signal ends a run.
Result verify(Options options, const run::Log& log);

}  // namespace crosswarp::verify
