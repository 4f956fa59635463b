#pragma once

#include "rewrite/convergence/convergence.hpp"

namespace crosswarp::rewrite::convergence {

/// The files that may declare a device function which this one defines: those of the units that include it,
/// and those whose device code may be linked with it. The others belong to other units, or other programs.
std::set<std::filesystem::path> neighbours_of(const Source& source, const Files& files);

}  // namespace crosswarp::rewrite::convergence
