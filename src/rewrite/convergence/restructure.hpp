#pragma once

#include "rewrite/convergence/convergence.hpp"
#include "rewrite/convergence/statements.hpp"

namespace crosswarp::rewrite::convergence {

/// Carries out the plan on the text of one function, whose instances these are. Throws an Obstacle, having
/// changed nothing, if it cannot.
void restructure(std::span<const ir::Function* const> instances, ir::convergence::Plan& plan, Files& files);

}  // namespace crosswarp::rewrite::convergence
