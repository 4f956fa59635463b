#pragma once

#include <clang/AST/ASTContext.h>

#include "frontend/clang/recorder.hpp"
#include "project/build_model.hpp"

namespace crosswarp::lower {

/// Whether a parse for the device has the user's host code just as a parse for the host would.
bool serves_host_too(const project::CompileFlags& flags, clang::ASTContext& context,
                     frontend::Recorder& recorder);

}  // namespace crosswarp::lower
