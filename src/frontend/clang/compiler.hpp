#pragma once

#include <functional>

#include "frontend/arguments.hpp"
#include "frontend/clang/errors.hpp"
#include "frontend/parse.hpp"

namespace clang {
class ASTContext;
}

namespace crosswarp::frontend {

/// One run of Clang over one side of a unit.
struct Compilation {
  const project::Unit& unit;
  Side side;
  CommandLine arguments;
  const Substitutes& substitutes;
  /// Sees the whole unit, also one with errors.
  std::function<void(clang::ASTContext&, Recorder&)> visit;
  bool skips_host_bodies = false;  ///< Of the functions that are for the host alone.
};

/// Returns whether the unit tests `__CUDA_ARCH__`.
bool compile(const Compilation& compilation, ErrorCollector& errors, UnitFacts& facts);

/// Adds the errors that are the user's to the unit's diagnostics.
void report_errors(const project::Unit& unit, ErrorCollector& collector, UnitFacts& facts);

}  // namespace crosswarp::frontend
