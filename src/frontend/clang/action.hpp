#pragma once

#include <functional>

namespace clang {
class ASTContext;
class CompilerInstance;
class Preprocessor;
}  // namespace clang

namespace crosswarp::frontend {

namespace precompiled {
struct Headers;
}

/// Runs the compiler, and returns whether `visit` saw the unit. Over precompiled headers it does so only if
/// there was no error and they cannot have changed the unit's meaning.
bool run_parse(clang::CompilerInstance& compiler, const precompiled::Headers* headers,
               const std::function<void(clang::Preprocessor&)>& watch,
               const std::function<void(clang::ASTContext&)>& visit);

}  // namespace crosswarp::frontend
