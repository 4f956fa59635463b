#include "executor/embedded.hpp"

namespace crosswarp::executor {

const std::map<std::string_view, std::string_view>& embedded_headers() {
  static const std::map<std::string_view, std::string_view> headers = {
#include "rtc_headers.inc"
#include "runtime_headers.inc"
  };
  return headers;
}

}  // namespace crosswarp::executor
