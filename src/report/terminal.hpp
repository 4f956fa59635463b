#pragma once

#include <string>

#include "report/report.hpp"

namespace crosswarp::report {

/// Each diagnostic with its place, its source line and what to do.
std::string format_diagnostics(const Report& report);

/// A line for each file written.
std::string format_outputs(const Report& report);

std::string format_summary(const Report& report, bool dry_run);

}  // namespace crosswarp::report
