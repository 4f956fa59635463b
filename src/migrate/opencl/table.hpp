#pragma once

#include "migrate/opencl/programs.hpp"
#include "rewrite/opencl/rules.hpp"

namespace crosswarp::migrate::opencl {

/// The code at the end of a unit that ties its stubs and variables to those of the program. Its lines end in
/// "\n". Adds a diagnostic for what the host cannot name.
std::string write_table(const Program& program, size_t unit, const Analysis& analysis,
                        const rewrite::opencl::Plan& plan, std::vector<Diagnostic>& diagnostics);

}  // namespace crosswarp::migrate::opencl
