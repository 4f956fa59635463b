#pragma once

#include <optional>

#include "migrate/port.hpp"
#include "project/build_model.hpp"
#include "project/output/layout.hpp"
#include "rewrite/file_rewrite.hpp"
#include "rewrite/sycl/summary.hpp"

/// Has DPC++ look at a written port, without generating code.
namespace crosswarp::migrate::sycl {

/// Where a port's build finds it.
std::optional<std::filesystem::path> find_icpx();

Port::Check plan_check(const project::Unit& unit, const project::Layout& layout, const rewrite::Needs& needs,
                       const rewrite::sycl::Summary& summary);

void require_checker();

std::vector<Diagnostic> run_checks(const std::vector<Port::Check>& checks,
                                   const std::optional<std::filesystem::path>& folder, unsigned jobs);

}  // namespace crosswarp::migrate::sycl
