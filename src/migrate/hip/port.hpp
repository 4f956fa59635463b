#pragma once

#include "migrate/analysis.hpp"
#include "migrate/port.hpp"

namespace crosswarp::migrate::hip {

/// May parse some units again, to take a portable arm in place of one that only NVIDIA can have.
Port make_port(Analysis& analysis, unsigned jobs);

}  // namespace crosswarp::migrate::hip
