#pragma once

#include <optional>

#include "migrate/opencl/build_file.hpp"
#include "migrate/port.hpp"

/// Has Clang look at the host's part of a written port, without generating code.
namespace crosswarp::migrate::opencl {

/// `is_parsed`: whether the front end could check the unit's types itself.
Port::Check plan_check(const project::Unit& unit, const project::Layout& layout, const Bindings& bindings, bool is_parsed);

void require_checker();

std::vector<Diagnostic> run_checks(const std::vector<Port::Check>& checks, const std::optional<fs::path>& folder, unsigned jobs);

}  // namespace crosswarp::migrate::opencl
