#include "rewrite/sycl/declaration_syntax.hpp"

#include "rewrite/scanning.hpp"

namespace crosswarp::rewrite::sycl {
namespace {

using frontend::TokenFile;
using frontend::TokenKind;

size_t statement_start(const TokenFile& tokens, size_t token) {
  size_t first = token;
  while (are_in_one_text(tokens, first - 1, token)) {
    const frontend::Token& before = tokens[first - 1];
    const size_t open = before == ")" ? tokens.partner(first - 1).value_or(0) : 0;
    if (starts_attribute(tokens, open - 1)) {
      first = open - 1;
    } else if (before == ";" || before == "{" || before == "}" || before == ":" || before == ")" ||
               before == "(" || before == "else") {
      break;
    } else {
      --first;
    }
  }
  return first;
}

// The name is what bounds and attributes follow, as in `*rows[4]` or `(*row)[4]`.
std::optional<TokenRange> find_name(const TokenFile& tokens, TokenRange text) {
  size_t end = text.end;
  while (end > text.first && (tokens[end - 1] == "]" || tokens[end - 1] == ")")) {
    const size_t open = tokens.partner(end - 1).value_or(0);
    if (tokens[open] == "[") {
      end = open;
    } else if (starts_attribute(tokens, open - 1)) {
      end = open - 1;
    } else if (tokens[open + 1] == "*") {
      --end;
    } else {
      return std::nullopt;
    }
  }
  if (end <= text.first || tokens[end - 1].kind == TokenKind::string) return std::nullopt;
  size_t first = end - 1;
  while (tokens[first - 1] == "##") first -= 2;
  return tokens[first].kind == TokenKind::identifier ? std::optional(TokenRange{first, end}) : std::nullopt;
}

// Where the first declarator starts: at its `*` or `(`, or else at its name.
size_t declarator_start(const TokenFile& tokens, size_t name) {
  size_t start = name;
  for (size_t i = name - 1; tokens[i] == "*" || tokens[i] == "(" || tokens[i] == "const" ||
                            tokens[i] == "volatile" || tokens[i].text.starts_with("__restrict");
       --i) {
    if (tokens[i].kind != TokenKind::identifier) start = i;
  }
  return start;
}

}  // namespace

std::optional<DeclarationSyntax> read_declaration(const TokenFile& tokens, size_t specifier) {
  DeclarationSyntax declaration{.specifiers = {statement_start(tokens, specifier), 0}};
  size_t first = specifier + 1;
  ptrdiff_t angles = 0;
  for (size_t i = first;; i = end_of_brackets(tokens, i) + 1) {
    const bool has_left = !are_in_one_text(tokens, i, specifier);
    if (has_left && !tokens.in_macro_body(specifier)) return std::nullopt;
    if (has_left || tokens[i] == ";" || (tokens[i] == "," && angles == 0)) {
      const std::optional<TokenRange> name = find_name(tokens, {first, i});
      if (!name) return std::nullopt;
      if (declaration.declarators.empty())
        first = declaration.specifiers.end = declarator_start(tokens, name->first);
      declaration.declarators.push_back({{first, i}, *name});
      if (has_left || tokens[i] == ";") return declaration;
      first = i + 1;
    }
    if (tokens[i] == "=" || tokens[i] == ")" || tokens[i] == "}") return std::nullopt;
    if (tokens[i] == "<") ++angles;
    if (tokens[i].text.starts_with('>')) angles -= std::ssize(tokens[i].text);
  }
}

bool starts_attribute(const TokenFile& tokens, size_t token) {
  const frontend::Token& word = tokens[token];
  return tokens[token + 1] == "(" &&
         (word == "alignas" || word == "__align__" || word == "__builtin_align__" || word == "__attribute__");
}

bool is_in_function(const TokenFile& tokens, size_t token) {
  int depth = 0;
  for (size_t i = token; i-- > 0;) {
    if (tokens[i].directive >= 0) continue;
    if (tokens[i] == "}") ++depth;
    if (tokens[i] != "{" || depth-- > 0) continue;
    size_t word = i - 1;
    while (tokens[word - 1] == "::") word -= 2;
    return tokens[word] != "namespace" && tokens[word - 1] != "namespace" &&
           tokens[word].kind != TokenKind::string;
  }
  return false;
}

}  // namespace crosswarp::rewrite::sycl
