#pragma once

#include "ir/validate.hpp"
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

/// What `validate` finds, as errors.
inline std::vector<Diagnostic> faults_in(const Module& module) {
  std::vector<Diagnostic> faults;
  for (const auto& [location, message] : validate(module)) {
    faults.push_back(diagnose(location, Code::invalid_ir, "the IR is not valid " + message,
                              "this is a fault of crosswarp's; write the code another way"));
  }
  return faults;
}

}  // namespace crosswarp::ir
