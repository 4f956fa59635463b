#pragma once

#include "report/report_file.hpp"

namespace crosswarp::report {

/// A SARIF 2.1.0 log, with a result for each diagnostic and a rule for each of their codes.
std::string to_sarif(const Report& report);

inline constexpr Format sarif = {"SARIF", "migration-report.sarif", R"("name": "crosswarp")", to_sarif};

}  // namespace crosswarp::report
