#pragma once

#include "ir/statement.hpp"
#include "support/diagnostic.hpp"

namespace crosswarp::ir {

inline Diagnostic diagnose(const Location& location, Code code, std::string message, std::string help,
                           Severity severity = Severity::error) {
  return {.file = location.file ? *location.file : std::filesystem::path(),
          .line = location.line,
          .column = location.column,
          .code = code,
          .severity = severity,
          .message = std::move(message),
          .help = std::move(help)};
}

}  // namespace crosswarp::ir
