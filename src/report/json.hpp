#pragma once

#include <string>

#include "report/report.hpp"

namespace crosswarp::report {

/// The text of migration-report.json.
std::string to_json(const Report& report);

}  // namespace crosswarp::report
