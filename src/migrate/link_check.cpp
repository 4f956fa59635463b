#include "migrate/link_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "project/libraries.hpp"

namespace crosswarp::migrate {
std::vector<Diagnostic> check_links(const Analysis& analysis) {
  const project::SymbolsByUnit symbols = analysis.symbols();
  std::vector<Diagnostic> diagnostics;
  for (const project::Artifact& artifact : analysis.build.artifacts) {
    const auto is_understood = [&](const project::Unit& unit) {
      const frontend::UnitFacts& facts = analysis.units.at(unit);
      return facts.type_checked && facts.diagnostics.empty();
    };
    if (artifact.kind != project::ArtifactKind::program || !foreign_libraries(artifact).empty() ||
        !std::ranges::all_of(artifact.units, is_understood)) {
      continue;
    }
    for (const auto& [use, user] : project::undefined_uses(analysis.build, artifact, symbols)) {
      diagnostics.push_back(
          {.file = user,
           .code = Code::undefined_function,
           .severity = use.is_certain ? Severity::error : Severity::warning,
           .message =
               fmt::format("'{}' is used here, and no source of '{}' defines it", use.name, artifact.name),
           .help = "port the folder that has its definition, or add its library to CMakeLists.txt"});
    }
  }
  return diagnostics;
}

}  // namespace crosswarp::migrate
