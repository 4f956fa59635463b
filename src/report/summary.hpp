#pragma once

#include <string>

#include "report/report.hpp"

namespace crosswarp::report {

/// The diagnostics of all targets, counted by cause, the gravest first. Empty if there are none.
std::string format_causes(const Report& report);

/// For each target, what it would leave to be done by hand, counted by cause and by file.
std::string format_work_left(const Report& report, bool lists_every_file);

}  // namespace crosswarp::report
