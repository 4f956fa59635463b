#pragma once

#include "catalog/catalog.hpp"
#include "migrate/analysis.hpp"
#include "migrate/port.hpp"

namespace crosswarp::migrate::rust {

inline constexpr catalog::Target target{"rust", "Rust"};

Port make_port(const Analysis& analysis, unsigned jobs);

}  // namespace crosswarp::migrate::rust
