#include "rewrite/asm_syntax.hpp"
#include "rewrite/scanning.hpp"

namespace crosswarp::rewrite {
namespace {

using frontend::TokenFile;

std::vector<TokenRange> split_at(const TokenFile& tokens, TokenRange range, char separator) {
  std::vector<TokenRange> parts = {{range.first, range.end}};
  for (size_t i = range.first; i < range.end; ++i) {
    if (tokens[i].text.find_first_not_of(separator) == std::string_view::npos) {
      parts.back().end = i;
      if (tokens[i] == "::") parts.push_back({i, i});
      parts.push_back({i + 1, range.end});
    }
    i = end_of_brackets(tokens, i);
  }
  return parts;
}

bool read_operands(const TokenFile& tokens, TokenRange section, std::vector<AsmSyntax::Operand>& operands) {
  if (section.first == section.end) return true;
  for (auto [first, end] : split_at(tokens, section, ',')) {
    AsmSyntax::Operand operand;
    if (tokens[first] == "[") {
      operand.name = tokens[first + 1].text;
      first += 3;
    }
    const size_t open = tokens[end - 1] == ")" ? tokens.partner(end - 1).value_or(0) : 0;
    if (open <= first || open + 2 >= end) return false;
    operand.constraint = {first, open};
    operand.expression = {open + 1, end - 1};
    operands.push_back(std::move(operand));
  }
  return true;
}

}  // namespace

bool is_asm_keyword(const frontend::Token& token) {
  return token == "asm" || token == "__asm__" || token == "__asm";
}

std::optional<AsmSyntax> read_asm(const TokenFile& tokens, size_t keyword) {
  AsmSyntax syntax;
  size_t open = keyword + 1;
  for (; tokens[open].kind == frontend::TokenKind::identifier; ++open) {
    syntax.is_volatile |= tokens[open].text.find("volatile") != std::string_view::npos;
  }
  const std::optional<size_t> close = tokens[open] == "(" ? tokens.partner(open) : std::nullopt;
  if (!close) return std::nullopt;

  std::vector<TokenRange> sections = split_at(tokens, {open + 1, *close}, ':');
  syntax.extended = sections.size() > 1;
  sections.resize(4);
  syntax.text = sections[0];
  syntax.end = *close + 1;
  for (size_t i = sections[3].first; i < sections[3].end; ++i)
    syntax.clobbers_memory |= tokens[i] == "\"memory\"";
  if (!read_operands(tokens, sections[1], syntax.operands) ||
      !read_operands(tokens, sections[2], syntax.operands)) {
    return std::nullopt;
  }
  return syntax;
}

std::optional<std::string> literal_text(const TokenFile& tokens, TokenRange range) {
  std::string text;
  for (size_t i = range.first; i < range.end; ++i) {
    if (tokens[i].kind != frontend::TokenKind::string) return std::nullopt;
    text += tokens.string_value(i);
  }
  return text;
}

}  // namespace crosswarp::rewrite
