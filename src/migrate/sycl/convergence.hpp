#pragma once

#include "migrate/analysis.hpp"
#include "rewrite/convergence/convergence.hpp"

namespace crosswarp::migrate::sycl {

/// Lowers the programs whose threads may wait for one another, and mends their text by what the IR shows.
void mend_convergence(const Analysis& analysis, rewrite::convergence::Files& files,
                      const std::map<fs::path, std::set<unsigned>>& disabled_arms, unsigned jobs);

}  // namespace crosswarp::migrate::sycl
