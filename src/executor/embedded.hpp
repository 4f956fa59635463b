#pragma once

#include <map>
#include <string>
#include <string_view>

namespace crosswarp::executor {

/// The files of src/executor/rtc_headers, and those of runtime/ that they include, by their paths there.
const std::map<std::string_view, std::string_view>& embedded_headers();

}  // namespace crosswarp::executor
