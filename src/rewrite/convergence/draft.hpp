#pragma once

#include <functional>

#include "ir/module.hpp"
#include "rewrite/file_rewrite.hpp"

namespace crosswarp::rewrite::convergence {

/// Thrown where text cannot be restructured.
struct Obstacle {
  size_t token = 0;
  std::string cause;
  std::string help;
};

/// A file's compiled tokens, and changes to them that are made all together or not at all. Ranges of tokens
/// include their last.
class Draft {
 public:
  explicit Draft(FileRewrite& rewrite) : file(rewrite), tokens(rewrite.tokens), edits_(rewrite.edits) {}

  /// The neighbours, past directives and inactive arms.
  [[nodiscard]] size_t next(size_t token) const;
  [[nodiscard]] size_t previous(size_t token) const;
  /// The bracket that closes this one; any other token itself.
  [[nodiscard]] size_t closer(size_t token) const;
  /// The first token that passes the test and is in no bracket that opens on the way; `end` if there is none.
  [[nodiscard]] size_t find(size_t first, size_t end, const std::function<bool(size_t)>& test) const;
  [[nodiscard]] size_t find(size_t first, size_t end, std::string_view spelling) const;
  /// The first and last token of each part between the brackets.
  [[nodiscard]] std::vector<std::pair<size_t, size_t>> split_list(size_t open) const;
  [[nodiscard]] bool mentions(size_t first, size_t last, std::string_view spelling) const;
  /// Tells the arms of `#if`s apart.
  [[nodiscard]] size_t arm_of(size_t token) const;

  [[nodiscard]] Span span(size_t first, size_t last) const { return file.source.span(first, last + 1); }
  /// A line break, and the indentation of the token's line.
  [[nodiscard]] std::string line_at(size_t token) const;
  [[nodiscard]] std::string indented(std::string_view text) const;
  /// The text on lines of its own, in braces that line up with the token's line.
  [[nodiscard]] std::string braced(std::string_view text, size_t token) const;

  /// The text as edited so far. It must be put back, alone or as part of more.
  std::string take(Span span) { return edits_.take(tokens.text(), span, true); }
  void put(Span span, std::string text) { edits_.replace(span, std::move(text)); }
  void surround(Span span, const std::string& before, const std::string& after) {
    put(span, before + take(span) + after);
  }
  void replace(Span span, std::string text);
  void commit();

  FileRewrite& file;
  const frontend::TokenFile& tokens;
  std::string indentation = "  ";

 private:
  [[nodiscard]] bool is_code(size_t token) const;

  PendingEdits edits_;
};

size_t token_at(const frontend::TokenFile& tokens, const ir::Location& location);
bool is_one_of(const frontend::Token& token, std::initializer_list<std::string_view> spellings);

}  // namespace crosswarp::rewrite::convergence
