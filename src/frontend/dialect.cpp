#include "frontend/dialect.hpp"

#include <algorithm>
#include <array>

#include "frontend/chevrons.hpp"

namespace crosswarp::frontend {
namespace {

bool is_specifier(const Token& token) {
  constexpr std::array<std::string_view, 12> specifiers = {
      "__shared__",      "__device__", "__constant__", "__managed__", "__host__", "__global__",
      "__forceinline__", "extern",     "static",       "inline",      "volatile", "const"};
  return std::ranges::find(specifiers, token.text) != specifiers.end();
}

// Whether the token certainly starts a statement that is no loop. A name could be a macro for one.
bool starts_other_statement(const TokenFile& tokens, size_t index) {
  const Token& token = tokens[index];
  if (token.directive >= 0 || token == "for" || token == "while" || token == "do") return false;
  if (token == "if" || token == "switch" || token == "return" || token.kind != TokenKind::identifier)
    return token != "[";
  const Token& next = tokens[index + 1];
  const bool next_is_loop = next == "for" || next == "while" || next == "do";
  if (next == "(")
    return tokens[tokens.partner(index + 1).value_or(index) + 1] == ";" && token.text.starts_with("__sync");
  return !next_is_loop && next != "{" && !next.starts_line;
}

// `texture<float, 2> name` or `texture<float>& name`, as opposed to a comparison.
bool is_texture_reference(const TokenFile& tokens, size_t index) {
  if (tokens[index] != "texture" || tokens[index + 1] != "<" || tokens[index - 1] == "::") return false;
  size_t close = index + 2;
  while (tokens[close].kind == TokenKind::identifier || tokens[close] == "," ||
         tokens[close].text.size() == 1) {
    if (tokens[close] == ">") return true;
    if (tokens[close] == ";" || tokens[close] == ")") return false;
    ++close;
  }
  return false;
}

}  // namespace

std::vector<LateAttribute> find_late_attributes(const TokenFile& tokens) {
  std::vector<LateAttribute> found;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const bool is_alignas = tokens[i] == "alignas";
    if (!is_alignas && (tokens[i] != "[" || tokens[i + 1] != "[")) continue;
    size_t first = i;
    while (is_specifier(tokens[first - 1]) && tokens[first - 1].directive == tokens[i].directive) --first;
    const std::optional<size_t> last = tokens.partner(is_alignas ? i + 1 : i);
    // After `const` alone, the attribute may belong to a type.
    if (!last || first == i || tokens[first] == "const" || tokens[*last + 1].starts_line) continue;
    found.push_back({tokens[first].offset, {tokens[i].offset, tokens[*last + 1].offset}});
  }
  return found;
}

std::vector<size_t> find_stray_unroll_pragmas(const TokenFile& tokens) {
  std::vector<size_t> found;
  for (const Directive& directive : tokens.directives()) {
    if (directive.name == "pragma" && tokens[directive.body] == "unroll" &&
        starts_other_statement(tokens, directive.end)) {
      found.push_back(directive.body);
    }
  }
  return found;
}

std::string in_clang_dialect(const TokenFile& tokens) {
  std::string text = with_parsable_launches(tokens);
  for (const auto& [declaration, attribute] : find_late_attributes(tokens)) {
    std::rotate(text.begin() + declaration, text.begin() + attribute.begin, text.begin() + attribute.end);
  }
  for (const size_t name : find_stray_unroll_pragmas(tokens))
    text[tokens[name].offset] = '_';  // now an unknown pragma
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (is_texture_reference(tokens, i)) text.replace(tokens[i].offset, tokens[i].text.size(), "__cwtex");
  }
  return text;
}

}  // namespace crosswarp::frontend
