#pragma once

#include <crosswarp/executor/options.hpp>

#include "executor/backend.hpp"

namespace crosswarp::executor {

/// Throws ArgumentError for a flag that lacks its value, or has one that makes no sense.
Settings settings_of(const Options& options);

/// Whose compiler knows "sm_90", "compute_80" or "gfx90a".
Backend backend_of(std::string_view architecture);

}  // namespace crosswarp::executor
