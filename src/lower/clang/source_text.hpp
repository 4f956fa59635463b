#pragma once

#include <clang/AST/ASTContext.h>

#include "frontend/clang/recorder.hpp"
#include "ir/statement.hpp"

namespace crosswarp::lower {

/// What the text around a node says, and the AST does not.
class SourceText {
 public:
  SourceText(const clang::ASTContext& context, frontend::Recorder& recorder)
      : sources_(context.getSourceManager()), language_(context.getLangOpts()), recorder_(recorder) {}

  /// Has no file outside the user's code.
  ir::Location locate(clang::SourceLocation location);
  bool is_users(clang::SourceLocation location) { return locate(location).file != nullptr; }

  /// The comments directly above the location.
  std::string comment_before(clang::SourceLocation location);
  /// The comment that ends the line of the token, if only a semicolon lies between them.
  std::string comment_after(clang::SourceLocation last_token);
  /// Whether an empty line lies above the location and its comments.
  bool follows_blank_line(clang::SourceLocation location);
  /// The comment that opens the main file, unless it belongs to the first declaration.
  std::string opening_comment();

  /// The macro without parameters that the range is the whole of, if any.
  [[nodiscard]] std::string macro_name(clang::SourceRange range) const;
  [[nodiscard]] std::string token_at(clang::SourceLocation location) const;
  [[nodiscard]] bool is_hexadecimal(clang::SourceLocation literal) const;

 private:
  struct File {
    std::shared_ptr<const std::filesystem::path> path;
    llvm::StringRef text;
    std::optional<std::vector<frontend::Span>> comments;
  };
  File& file_of(clang::FileID id);
  const std::vector<frontend::Span>& comments_of(clang::FileID id);
  /// The comments that lead up to the offset. With `across_gaps`, empty lines do not end them.
  std::vector<frontend::Span> leading_comments(clang::FileID id, unsigned offset, bool across_gaps);

  const clang::SourceManager& sources_;
  const clang::LangOptions& language_;
  frontend::Recorder& recorder_;
  std::map<clang::FileID, File> files_;
};

}  // namespace crosswarp::lower
