#include "support/diagnostic.hpp"

#include <fmt/format.h>

namespace crosswarp {

std::string to_string(Code code) { return fmt::format("CW{:04}", static_cast<unsigned>(code)); }

std::string_view to_string(Severity severity) {
  if (severity == Severity::note) return "note";
  return severity == Severity::warning ? "warning" : "error";
}

}  // namespace crosswarp
