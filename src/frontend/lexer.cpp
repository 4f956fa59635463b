#include <clang/Basic/LangOptions.h>
#include <clang/Lex/Lexer.h>

#include "frontend/tokens.hpp"

namespace crosswarp::frontend {
namespace {

clang::LangOptions cuda_language() {
  clang::LangOptions options;
  options.CPlusPlus = options.CPlusPlus11 = options.CPlusPlus14 = options.CPlusPlus17 = 1;
  options.LineComment = options.DollarIdents = options.RawStringLiterals = options.CUDA = 1;
  return options;
}

TokenKind kind_of(const clang::Token& token) {
  if (token.is(clang::tok::raw_identifier)) return TokenKind::identifier;
  return token.is(clang::tok::string_literal) ? TokenKind::string : TokenKind::other;
}

// Clang counts a line continuation that touches a token as part of it.
std::string_view without_continuations(std::string_view text) {
  while (text.starts_with("\\\n") || text.starts_with("\\\r\n")) text.remove_prefix(text.find('\n') + 1);
  return text;
}

}  // namespace

std::vector<Token> lex(const std::string& text) {
  static const clang::LangOptions language = cuda_language();
  clang::Lexer lexer({}, language, text.data(), text.data(), text.data() + text.size());
  std::vector<Token> tokens;
  clang::Token token{};
  for (lexer.LexFromRawLexer(token); token.isNot(clang::tok::eof); lexer.LexFromRawLexer(token)) {
    const std::string_view spelling =
        without_continuations({lexer.getBufferLocation() - token.getLength(), token.getLength()});
    tokens.push_back({.text = spelling,
                      .offset = static_cast<unsigned>(spelling.data() - text.data()),
                      .kind = kind_of(token),
                      .starts_line = token.isAtStartOfLine()});
  }
  tokens.shrink_to_fit();
  return tokens;
}

}  // namespace crosswarp::frontend
