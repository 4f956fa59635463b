#pragma once

#include <filesystem>
#include <string>

#include "support/diagnostic.hpp"

namespace crosswarp::project::importer {

/// A line of a build file.
struct Place {
  std::filesystem::path file;
  unsigned line = 0;

  auto operator<=>(const Place&) const = default;

  [[nodiscard]] Diagnostic report(Severity severity, Code code, std::string message, std::string help) const {
    return {.file = file,
            .line = line,
            .column = line > 0 ? 1U : 0U,
            .code = code,
            .severity = severity,
            .message = std::move(message),
            .help = std::move(help)};
  }

  /// A warning that the build may differ from what was read.
  [[nodiscard]] Diagnostic doubt(std::string message) const {
    return report(Severity::warning, Code::build_not_understood, std::move(message),
                  "if the port lacks sources or flags, pass -I and -D, give a compile_commands.json with -p, "
                  "or use --run-build-scripts");
  }
};

}  // namespace crosswarp::project::importer
