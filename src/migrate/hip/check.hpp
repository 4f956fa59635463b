#pragma once

#include "migrate/port.hpp"
#include "project/build_model.hpp"
#include "project/output/layout.hpp"
#include "rewrite/file_rewrite.hpp"

/// Has HIP's compiler look at a written port, without generating code.
namespace crosswarp::migrate::hip {

Port::Check plan_check(const project::Unit& unit, const project::Layout& layout, const rewrite::Needs& needs);

void require_checker();

/// Runs the checks in the port's folder, and returns the compiler's first error for each. Where there is no
/// folder or no ROCm, a unit that the front end could not check either gets a warning.
std::vector<Diagnostic> run_checks(const std::vector<Port::Check>& checks,
                                   const std::optional<std::filesystem::path>& folder, unsigned jobs);

}  // namespace crosswarp::migrate::hip
