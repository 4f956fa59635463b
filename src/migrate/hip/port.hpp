#pragma once

#include "migrate/porter.hpp"

namespace crosswarp::migrate::hip {

Port make_port(const Analysis& analysis, unsigned jobs);
Porters porters(const Analysis& project);

}  // namespace crosswarp::migrate::hip
