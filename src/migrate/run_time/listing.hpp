#pragma once

#include "lower/lower.hpp"
#include "migrate/run_time/protocol.hpp"

namespace crosswarp::run_time {

/// Prints the module's one kernel as OpenCL C, and fills in the reply's code and listing. Returns the
/// printer's diagnostics.
std::vector<Diagnostic> print_kernel(lower::Result& lowered, const ir::Function& kernel, Reply& reply);

}  // namespace crosswarp::run_time
