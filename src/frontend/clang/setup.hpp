#pragma once

#include <clang/Frontend/CompilerInstance.h>

#include "frontend/arguments.hpp"
#include "frontend/clang/precompiled/store.hpp"

namespace crosswarp::frontend {

/// A compiler that is ready to run, over the headers if they are given. Null, with errors, for bad arguments.
std::unique_ptr<clang::CompilerInstance> make_compiler(const CommandLine& arguments,
                                                       llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files,
                                                       clang::DiagnosticConsumer& errors,
                                                       const precompiled::Headers* headers = nullptr);

/// The precompiled headers that suit the command line's own macros and folders, if there are any.
std::shared_ptr<const precompiled::Headers> headers_for(
    const CommandLine& arguments, const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>& files);

}  // namespace crosswarp::frontend
