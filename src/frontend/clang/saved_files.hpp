#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include <optional>

#include "frontend/facts.hpp"

namespace clang {
class Preprocessor;
class SourceLocation;
}  // namespace clang

/// Lets Clang read files as people save them.
namespace crosswarp::frontend {

/// Opens one of the user's files as `read_source` gives it. Reading one that is no text stops the parse.
llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> open_saved(const llvm::Twine& name);

/// The name of the buffer in which `include_as_on_windows` repeats a directive, spelled rightly.
constexpr llvm::StringLiteral mended_include_buffer = "<mended include>";

/// For an `#include` that has just found nothing: enters the file that Windows would have found, if there is
/// one. The result has a folder even if the file is not the user's, to show that the name needs mending.
std::optional<Include> include_as_on_windows(clang::Preprocessor& preprocessor, llvm::StringRef name,
                                             bool is_angled, clang::SourceLocation hash);

}  // namespace crosswarp::frontend
