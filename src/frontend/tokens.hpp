#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crosswarp::frontend {

enum class TokenKind : std::uint8_t { none, identifier, string, other };

struct Token {
  std::string_view text;
  unsigned offset = 0;
  TokenKind kind = TokenKind::none;
  bool starts_line = false;  ///< The first of its logical line.
  int directive = -1;        ///< The index of the directive that it is part of.

  [[nodiscard]] unsigned end() const { return offset + static_cast<unsigned>(text.size()); }
  bool operator==(std::string_view spelling) const { return text == spelling; }
};

struct Directive {
  std::string_view name;  ///< "define", "if", ...
  size_t first = 0;       ///< The `#`.
  size_t body = 0;        ///< After the name; for `#define`, after the macro's name and parameters.
  size_t end = 0;         ///< One past its last token.
};

struct Position {
  unsigned line = 0;
  unsigned column = 0;
};

/// A file's text and all its tokens as written: nothing is expanded, and inactive arms are there too.
class TokenFile {
 public:
  explicit TokenFile(std::string text);
  TokenFile(const TokenFile&) = delete;
  TokenFile& operator=(const TokenFile&) = delete;

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] size_t size() const { return tokens_.size(); }
  [[nodiscard]] const std::vector<Directive>& directives() const { return directives_; }

  /// An empty token for an index outside the file, so that neighbours can be looked at freely.
  const Token& operator[](size_t index) const;

  /// The first token that starts at or after the offset.
  [[nodiscard]] size_t index_at(unsigned offset) const;

  /// The directive that the token is part of, or null.
  [[nodiscard]] const Directive* directive_of(size_t index) const;
  [[nodiscard]] bool in_macro_body(size_t index) const;
  [[nodiscard]] bool is_macro_parameter(size_t index) const;
  /// Whether the token lies outside every `#if`.
  [[nodiscard]] bool is_unconditional(size_t index) const;

  /// The partner of a round, square or curly bracket, if no directive begins or ends between them.
  [[nodiscard]] std::optional<size_t> partner(size_t index) const;

  /// The value of an ordinary or raw string literal.
  [[nodiscard]] std::string string_value(size_t index) const;

  [[nodiscard]] Position position(unsigned offset) const;
  [[nodiscard]] unsigned line_start(unsigned offset) const;
  /// The white space that the offset's line starts with.
  [[nodiscard]] std::string_view indentation(unsigned offset) const;

 private:
  void find_directives();

  std::string text_;
  std::vector<Token> tokens_;
  std::vector<Directive> directives_;
  std::vector<unsigned> line_starts_;
};

/// Clang's raw lexer, in CUDA mode. The tokens point into the text.
std::vector<Token> lex(const std::string& text);

}  // namespace crosswarp::frontend
