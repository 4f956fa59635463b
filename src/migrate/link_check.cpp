#include "migrate/link_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "catalog/catalog.hpp"

namespace crosswarp::migrate {
namespace {

bool is_cuda_library(std::string_view name) {
  constexpr std::array<std::string_view, 8> runtime = {
      "cuda", "cudart", "cudadevrt", "culibos", "nvToolsExt", "nvidia-ml", "nvtx3", "nvrtc-builtins"};
  if (name.ends_with("_static")) name.remove_suffix(std::string_view("_static").size());
  return std::ranges::find(runtime, name) != runtime.end() ||
         std::ranges::count(catalog::Catalog::builtin().groups(), name, &catalog::Group::cuda_library) > 0;
}

// Every port is linked with these, and they define nothing that a user declares.
bool is_c_library(std::string_view name) {
  constexpr std::array<std::string_view, 7> names = {"m", "c", "dl", "rt", "pthread", "stdc++", "gomp"};
  return std::ranges::find(names, name) != names.end();
}

}  // namespace

std::vector<std::string> foreign_libraries(const project::Artifact& artifact) {
  std::vector<std::string> names = artifact.libraries;
  std::erase_if(names, [](const std::string& name) { return is_cuda_library(name) || is_c_library(name); });
  return names;
}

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
    for (const auto& [name, user] : project::undefined_names(analysis.build, artifact, symbols)) {
      diagnostics.push_back(
          {.file = user,
           .code = Code::undefined_function,
           .severity = Severity::warning,
           .message = fmt::format("'{}' is used here, and no source of '{}' defines it", name, artifact.name),
           .help = "port the folder that has its definition, or add its library to CMakeLists.txt"});
    }
  }
  return diagnostics;
}

}  // namespace crosswarp::migrate
