#pragma once

#include "migrate/porter.hpp"

namespace crosswarp::migrate::sycl {

Port make_port(const Analysis& analysis, unsigned jobs);
Porters porters(const Analysis& project);

}  // namespace crosswarp::migrate::sycl
