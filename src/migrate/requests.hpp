#pragma once

#include "lower/lower.hpp"
#include "migrate/analysis.hpp"
#include "rewrite/file_rewrite.hpp"

namespace crosswarp::migrate {

using UnitGroup = std::vector<project::Unit>;

/// The units whose device code is linked together, and each other one alone. Those that have none are left
/// out.
std::vector<UnitGroup> group_units(const Analysis& analysis);

/// What to lower for each group, given what the rules found.
std::vector<lower::Request> make_requests(std::vector<UnitGroup> groups, const Analysis& analysis,
                                          const std::map<fs::path, rewrite::FileRewrite>& files,
                                          const std::map<fs::path, std::set<unsigned>>& disabled_arms);

}  // namespace crosswarp::migrate
