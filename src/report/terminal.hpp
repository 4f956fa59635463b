#pragma once

#include <string>

#include "report/report.hpp"

namespace crosswarp::report {

/// Each diagnostic with its place, its source line and what to do.
std::string format_diagnostics(const Report& report);

/// A line for each file written.
std::string format_outputs(const Report& report);

/// What became of the files of an earlier run; empty if there was none.
std::string format_changes(const Report& report);

/// The last line.
std::string format_summary(const Report& report, bool dry_run);

/// As in "1 file" and "2 files".
std::string counted(size_t count, std::string_view noun);

}  // namespace crosswarp::report
