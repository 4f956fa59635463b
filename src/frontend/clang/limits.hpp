#pragma once

#include <functional>
#include <optional>

#include "frontend/facts.hpp"
#include "project/build_model.hpp"

namespace clang {
class CompilerInstance;
class Diagnostic;
}  // namespace clang

/// Ends a run of Clang that crashes or runs away, and says why. docs/input.md lists the limits.
namespace crosswarp::frontend {

/// `run_guarded` for work that runs Clang on the source. Returns the error if the work was stopped.
std::optional<Diagnostic> run_clang_guarded(const std::filesystem::path& source,
                                            const std::function<void()>& work);

/// What `parse` returns. If it is stopped, the facts of a unit of which nothing is known, with the error.
UnitFacts parse_guarded(const project::Unit& unit, const std::function<UnitFacts()>& parse);

/// Counts the includes, macro expansions and instantiations of a compiler that has its preprocessor.
void watch_limits(clang::CompilerInstance& compiler);

/// Stops the guarded work if the error is about one of Clang's own limits.
void stop_if_at_limit(const clang::Diagnostic& info);

}  // namespace crosswarp::frontend
