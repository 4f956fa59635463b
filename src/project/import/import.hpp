#pragma once

#include <map>
#include <string>

#include "project/build_model.hpp"
#include "project/libraries.hpp"
#include "support/files.hpp"

namespace crosswarp::project::importer {

/// What one build file was found to build.
struct Import {
  Build build;
  /// The files that configuring would write. Units may name them and their folders, which are not on the
  /// disk.
  std::map<fs::path, std::string> generated;
  bool other_gpu_model = false;  ///< Some of it is HIP, SYCL or OpenMP offload code, which was left out.
  bool incomplete = false;       ///< It seems to lean on a larger project, or on unknown commands.

  [[nodiscard]] bool empty() const { return build.artifacts.empty() && build.loose_units.empty(); }
  [[nodiscard]] bool uses_cuda() const;
};

/// Calls `visit` with each unit, loose ones too. `AnyBuild` is Build or const Build.
template <class AnyBuild, class Visitor>
void for_each_unit(AnyBuild& build, Visitor visit) {
  for (auto& artifact : build.artifacts) {
    for (auto& unit : artifact.units) visit(unit);
  }
  for (auto& unit : build.loose_units) visit(unit);
}

/// Whether it has CUDA sources or links one of the toolkit's libraries.
bool uses_cuda(const Artifact& artifact);

/// Adds another build. A library that both build is kept once.
void merge(Import& whole, const Import& part);

/// Keeps what is defined in the folder or has sources there, and the libraries that this links.
Import part_within(const Import& whole, const fs::path& folder);

/// Writes the generated files that units can reach into `folder`, and points the units there. With no folder,
/// it reports them instead.
void place_generated_files(Import& imported, const fs::path& input, const fs::path& folder);

}  // namespace crosswarp::project::importer
