#include "rewrite/convergence/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include "rewrite/lines.hpp"

namespace crosswarp::rewrite::convergence {

bool Draft::is_code(size_t token) const {
  return tokens[token].directive < 0 && file.source.is_compiled(token);
}

size_t Draft::next(size_t token) const {
  for (++token; token < tokens.size(); ++token) {
    if (is_code(token)) break;
  }
  return token;
}

size_t Draft::previous(size_t token) const {
  while (token-- > 0) {
    if (is_code(token)) return token;
  }
  return tokens.size();
}

size_t Draft::closer(size_t token) const {
  if (!is_one_of(tokens[token], {"(", "[", "{"})) return token;
  const size_t end =
      find(next(token), tokens.size(), [&](size_t i) { return is_one_of(tokens[i], {")", "]", "}"}); });
  if (end == tokens.size())
    throw Obstacle{token, "macros or directives hide where this bracket closes",
                   "write both brackets in one place"};
  return end;
}

size_t Draft::find(size_t first, size_t end, const std::function<bool(size_t)>& test) const {
  for (size_t i = first; i < end; i = next(closer(i))) {
    if (test(i)) return i;
  }
  return end;
}

size_t Draft::find(size_t first, size_t end, std::string_view spelling) const {
  return find(first, end, [&](size_t i) { return tokens[i] == spelling; });
}

std::vector<std::pair<size_t, size_t>> Draft::split_list(size_t open) const {
  std::vector<std::pair<size_t, size_t>> parts;
  const size_t close = closer(open);
  for (size_t first = next(open); first < close;) {
    size_t end = find(first, close, ",");
    // A comma between `name<` and `>(` or `>::` is a template's.
    const size_t less = find(first, end, "<");
    const size_t greater = find(end, close, [&](size_t i) {
      return is_one_of(tokens[i], {">", ">>"}) && (is_one_of(tokens[next(i)], {"(", "::", "{", "&", "*"}));
    });
    if (less < end && find(less, end, ">") == end && greater < close) end = find(greater, close, ",");
    parts.emplace_back(first, previous(end));
    first = next(end);
  }
  return parts;
}

bool Draft::mentions(size_t first, size_t last, std::string_view spelling) const {
  return std::ranges::any_of(std::views::iota(first, last + 1),
                             [&](size_t i) { return tokens[i] == spelling; });
}

size_t Draft::arm_of(size_t token) const {
  std::vector<size_t> open{tokens.size()};
  for (const frontend::Directive& directive : tokens.directives()) {
    if (directive.first >= token) break;
    const bool continues = directive.name.starts_with("el");
    if ((continues || directive.name == "endif") && open.size() > 1) open.pop_back();
    if (continues || directive.name.starts_with("if")) open.push_back(directive.first);
  }
  return open.back();
}

std::string Draft::line_at(size_t token) const { return line_break_at(tokens, tokens[token].offset); }

std::string Draft::indented(std::string_view text) const {
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    result += text[i];
    const bool starts_code = i + 1 < text.size() && text[i + 1] != '#' && text[i + 1] != '\n';
    if (text[i] == '\n' && starts_code) result += indentation;
  }
  return result;
}

std::string Draft::braced(std::string_view text, size_t token) const {
  return fmt::format("{{{0}{1}{2}{0}}}", line_at(token), indentation, indented(text));
}

void Draft::replace(Span span, std::string text) {
  take(span);
  put(span, std::move(text));
}

void Draft::commit() {
  edits_.commit();
  file.needs.device_headers.insert("convergence.h");
}

size_t token_at(const frontend::TokenFile& tokens, const ir::Location& location) {
  const auto all = std::views::iota(size_t{0}, tokens.size());
  const auto is_before = [&](size_t token) {
    const frontend::Position at = tokens.position(tokens[token].offset);
    return std::pair(at.line, at.column) < std::pair(location.line, location.column);
  };
  return std::ranges::partition_point(all, is_before) - all.begin();
}

bool is_one_of(const frontend::Token& token, std::initializer_list<std::string_view> spellings) {
  return std::ranges::find(spellings, token.text) != spellings.end();
}

}  // namespace crosswarp::rewrite::convergence
