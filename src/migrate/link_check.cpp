#include "migrate/link_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "project/libraries.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate {
namespace {

bool is_installed(const std::string& library) {
  const char* search_path = std::getenv("LIBRARY_PATH");
  std::vector<std::string_view> folders = split(search_path != nullptr ? search_path : "", ':');
  folders.insert(folders.end(), {"/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/local/lib64",
                                 "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu"});
  const auto is_in = [&](const fs::path& folder) {
    return first_existing({folder / ("lib" + library + ".so"), folder / ("lib" + library + ".a")})
        .has_value();
  };
  // These come with the compiler, in a folder of its own.
  constexpr std::array<std::string_view, 8> of_compiler = {"atomic", "gcc",      "gcc_s",    "gfortran",
                                                           "omp",    "quadmath", "stdc++fs", "supc++"};
  return std::ranges::count(of_compiler, library) > 0 || std::ranges::any_of(folders, is_in);
}

void check_libraries(const project::Artifact& artifact, std::vector<Diagnostic>& diagnostics) {
  for (const std::string& library : foreign_libraries(artifact)) {
    if (artifact.units.empty() || is_installed(library)) continue;
    diagnostics.push_back(
        {.file = artifact.units.front().source,
         .code = Code::unsupported_library,
         .message = fmt::format("'{}' links -l{}, which was not found", artifact.name, library),
         .help = "install the library, or put its folder on LIBRARY_PATH"});
  }
}

}  // namespace

std::vector<Diagnostic> check_links(const Analysis& analysis) {
  const project::SymbolsByUnit symbols = analysis.symbols();
  std::vector<Diagnostic> diagnostics;
  for (const project::Artifact& artifact : analysis.build.artifacts) {
    if (artifact.kind == project::ArtifactKind::program) check_libraries(artifact, diagnostics);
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
