#pragma once

#include "catalog/catalog.hpp"
#include "migrate/porter.hpp"

namespace crosswarp::migrate::rust {

inline constexpr catalog::Target target{"rust", "Rust"};

Port make_port(const Analysis& analysis, unsigned jobs);
Porters porters(const Analysis& project);

}  // namespace crosswarp::migrate::rust
