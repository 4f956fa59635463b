#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

#include <functional>
#include <memory>

#include "frontend/clang/precompiled/build.hpp"
#include "support/dependencies.hpp"

namespace crosswarp::frontend::precompiled {

/// A precompiled header, ready for use.
struct Headers {
  std::unique_ptr<llvm::MemoryBuffer> file;
  llvm::StringRef header;  ///< Empty if the headers have errors with these flags.
  Index index;
  Dependencies dependencies;
  llvm::DenseMap<llvm::sys::fs::UniqueID, Inclusion> first_inclusions{};
  llvm::StringSet<> folders;  ///< Those that the headers lie in.

  /// Whether the folder has a file that the search for a header would have found first.
  [[nodiscard]] bool is_shadowed_by(const std::string& folder) const;
};

/// The headers for these arguments, from memory or from the cache folder. They cost several parses to build,
/// so the answer is null until they have been asked for `patience` times, in this run or earlier ones. It is
/// null too while another thread builds any, and if the cache is turned off.
std::shared_ptr<const Headers> find_headers(const std::vector<std::string>& arguments, unsigned patience,
                                            const std::function<Built()>& make);

}  // namespace crosswarp::frontend::precompiled
