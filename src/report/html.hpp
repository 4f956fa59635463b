#pragma once

#include "report/report_file.hpp"

namespace crosswarp::report {

/// One page that needs nothing else: data/page.html, with each source, its ports and its diagnostics filled
/// in.
std::string to_html(const Report& report);

inline constexpr Format html = {"HTML", "migration-report.html",
                                R"(<meta name="generator" content="crosswarp)", to_html};

}  // namespace crosswarp::report
