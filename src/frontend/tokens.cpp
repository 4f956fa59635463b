#include "frontend/tokens.hpp"

#include <algorithm>

#include "support/encoding.hpp"

namespace crosswarp::frontend {
namespace {

int nesting_change(const Token& token) {
  if (token == "(" || token == "[" || token == "{") return 1;
  return token == ")" || token == "]" || token == "}" ? -1 : 0;
}

}  // namespace

TokenFile::TokenFile(std::string text) : text_(std::move(text)), tokens_(lex(text_)) {
  line_starts_.push_back(text_.starts_with(utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0);
  for (size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1)) {
    line_starts_.push_back(at + 1);
  }
  find_directives();
}

void TokenFile::find_directives() {
  const TokenFile& tokens = *this;
  for (size_t first = 0; first < size(); ++first) {
    if (!tokens[first].starts_line || tokens[first] != "#") continue;
    size_t end = first + 1;
    while (end < size() && !tokens[end].starts_line) ++end;
    for (size_t i = first; i < end; ++i) tokens_[i].directive = static_cast<int>(directives_.size());

    Directive directive{.name = end > first + 1 ? tokens[first + 1].text : "", .first = first, .end = end};
    size_t body = first + 2;
    if (directive.name == "define") {
      const bool has_parameters = tokens[body + 1] == "(" && tokens[body + 1].offset == tokens[body].end();
      body = (has_parameters ? partner(body + 1).value_or(end) : body) + 1;
    }
    directive.body = std::min(body, end);
    directives_.push_back(directive);
  }
}

const Token& TokenFile::operator[](size_t index) const {
  static const Token nothing;
  return index < tokens_.size() ? tokens_[index] : nothing;
}

size_t TokenFile::index_at(unsigned offset) const {
  return std::ranges::lower_bound(tokens_, offset, {}, &Token::offset) - tokens_.begin();
}

const Directive* TokenFile::directive_of(size_t index) const {
  const int directive = (*this)[index].directive;
  return directive < 0 ? nullptr : &directives_[directive];
}

bool TokenFile::in_macro_body(size_t index) const {
  const Directive* directive = directive_of(index);
  return directive != nullptr && directive->name == "define" && index >= directive->body;
}

bool TokenFile::is_macro_parameter(size_t index) const {
  const Directive* directive = directive_of(index);
  if (directive == nullptr || directive->name != "define") return false;
  if (tokens_[index].kind != TokenKind::identifier) return false;
  for (size_t i = directive->first + 3; i < directive->body; ++i) {
    if (tokens_[i] == tokens_[index].text) return true;
  }
  return tokens_[index] == "__VA_ARGS__";
}

bool TokenFile::is_unconditional(size_t index) const {
  int depth = 0;
  for (const Directive& directive : directives_) {
    if (directive.first >= index) break;
    if (directive.name.starts_with("if")) ++depth;
    if (directive.name == "endif") --depth;
  }
  return depth == 0;
}

std::optional<size_t> TokenFile::partner(size_t index) const {
  const int direction = nesting_change((*this)[index]);
  if (direction == 0) return std::nullopt;
  int depth = 0;
  for (size_t i = index; i < size() && tokens_[i].directive == tokens_[index].directive; i += direction) {
    depth += nesting_change(tokens_[i]);
    if (depth == 0) return i;
  }
  return std::nullopt;
}

std::string TokenFile::string_value(size_t index) const {
  std::string_view text = (*this)[index].text;
  if (text.starts_with('R')) {
    const size_t open = text.find('(');
    return std::string(text.substr(open + 1, text.rfind(')') - open - 1));
  }
  text = text.substr(1, text.rfind('"') - 1);
  std::string value;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\\' || i + 1 == text.size()) {
      value += text[i];
      continue;
    }
    constexpr std::string_view escapes = "nrtfv";
    const char escaped = text[++i];
    if (escaped == '\r') ++i;
    if (escaped == '\r' || escaped == '\n') continue;
    const size_t known = escapes.find(escaped);
    value += known == std::string_view::npos ? escaped : "\n\r\t\f\v"[known];
  }
  return value;
}

Position TokenFile::position(unsigned offset) const {
  const auto next_line = std::upper_bound(line_starts_.begin() + 1, line_starts_.end(), offset);
  const unsigned start = *(next_line - 1);
  return {static_cast<unsigned>(next_line - line_starts_.begin()), std::max(offset, start) - start + 1};
}

unsigned TokenFile::line_start(unsigned offset) const { return line_starts_[position(offset).line - 1]; }

std::string_view TokenFile::indentation(unsigned offset) const {
  const std::string_view rest = std::string_view(text_).substr(line_start(offset));
  return rest.substr(0, rest.find_first_not_of(" \t"));
}

}  // namespace crosswarp::frontend
