#pragma once

#include <map>

#include "project/build_model.hpp"
#include "project/output/symbols.hpp"

namespace crosswarp::project {

using SymbolsByUnit = std::map<Unit, Symbols>;

/// Moves the loose units into artifacts: a program for each `main`, with the units that it needs, and
/// libraries for the rest. Then gives every artifact a name of its own.
void assemble_artifacts(Build& build, const SymbolsByUnit& symbols, const std::filesystem::path& root);

struct UndefinedUse {
  Symbols::Use use;
  std::filesystem::path user;
};

/// What the artifact's units use and that neither they nor its libraries in the project define.
std::vector<UndefinedUse> undefined_uses(const Build& build, const Artifact& artifact,
                                         const SymbolsByUnit& symbols);

}  // namespace crosswarp::project
