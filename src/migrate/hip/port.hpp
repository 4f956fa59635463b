#pragma once

#include "migrate/analysis.hpp"
#include "migrate/port.hpp"

namespace crosswarp::migrate::hip {

Port make_port(const Analysis& analysis, unsigned jobs);

}  // namespace crosswarp::migrate::hip
