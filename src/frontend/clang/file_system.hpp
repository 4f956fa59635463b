#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include "frontend/parse.hpp"

namespace crosswarp::frontend {

/// The disk as Clang should see it: with the substitutes, in its own dialect, and with an empty
/// file for each header of the catalog. The substitutes must outlive it.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> source_file_system(const Substitutes& substitutes);

}  // namespace crosswarp::frontend
