// __host__ __device__ __forceinline__ float f();  ->  inline float f();
#include <algorithm>
#include <array>

#include "rewrite/host/rules.hpp"
#include "rewrite/scanning.hpp"

namespace crosswarp::rewrite::host {
namespace {

using frontend::TokenFile;
using frontend::TokenKind;

constexpr std::array<std::string_view, 8> dropped = {
    "__host__",    "__device__",        "__global__",      "__constant__",
    "__managed__", "__grid_constant__", "__inline_hint__", "__device_builtin__"};

std::optional<size_t> closing_bracket(const TokenFile& tokens, size_t name) {
  return tokens[name + 1] == "(" ? tokens.partner(name + 1) : std::nullopt;
}

// One past the attribute that starts at the token, if plain C++ has no use for it.
std::optional<size_t> end_of_dropped(const TokenFile& tokens, size_t index) {
  const frontend::Token& token = tokens[index];
  if (!token.text.starts_with("__") || !is_in_code(tokens, index)) return std::nullopt;
  if (std::ranges::count(dropped, token.text) > 0) return index + 1;
  if (token == "__forceinline__" &&
      (has_specifier(tokens, index, "inline") || has_specifier(tokens, index, "__inline__")))
    return index + 1;
  const std::optional<size_t> close =
      token == "__launch_bounds__" || token == "__maxnreg__" ? closing_bracket(tokens, index) : std::nullopt;
  return close ? std::optional(*close + 1) : std::nullopt;
}

void respell(FileRewrite& file, size_t index) {
  const TokenFile& tokens = file.tokens;
  const frontend::Token& token = tokens[index];
  if (!token.text.starts_with("__") || !is_in_code(tokens, index)) return;
  if (token == "__forceinline__") file.replace(index, index + 1, "inline");
  const bool is_in_attribute = (tokens[index - 1] == "(" && tokens[index - 2] == "(") ||
                               tokens[index + 1] == ")" || tokens[index + 1] == "]";
  if (token == "__noinline__" && !is_in_attribute)
    file.replace(index, index + 1, "__attribute__((noinline))");
  if (const std::optional<size_t> close = closing_bracket(tokens, index);
      close && (token == "__align__" || token == "__builtin_align__")) {
    file.replace(index, index + 1, "__attribute__((aligned");
    file.replace(*close, *close + 1, ")))");
  }
}

}  // namespace

bool has_specifier(const TokenFile& tokens, size_t token, std::string_view word) {
  const auto is_near = [&](size_t index) {
    return tokens[index].kind == TokenKind::identifier && tokens[index].directive == tokens[token].directive;
  };
  size_t index = token;
  while (is_near(index - 1)) --index;
  for (; is_near(index); ++index) {
    if (tokens[index] == word) return true;
  }
  return false;
}

void drop_tokens(FileRewrite& file, TokenRange range) {
  const TokenFile& tokens = file.tokens;
  Span span = file.source.span(range.first, range.end);
  if (file.is_removed(range.first)) return;
  const frontend::Token& next = tokens[range.end];
  const size_t after = tokens.text().find_first_not_of(" \t", span.end);
  const bool ends_line = after == std::string::npos || tokens.text()[after] == '\n';
  const bool starts_line =
      tokens.line_start(span.begin) + tokens.indentation(span.begin).size() == span.begin;
  if (!ends_line) {
    if (starts_line || tokens[range.first - 1].end() != span.begin || tokens[range.first - 1] == "(")
      span.end = after;
  } else if (!starts_line) {
    span.begin = tokens.text().find_last_not_of(" \t", span.begin - 1) + 1;
  } else if (tokens[range.first].directive < 0 && next.directive < 0 &&
             tokens.text().find_first_not_of(" \t\n", span.end) == next.offset) {
    span.end = next.offset;
  }
  // What was renamed in the attribute's arguments goes too.
  if (range.end > range.first + 1)
    file.edits.take(tokens.text(), {tokens[range.first].end(), tokens[range.end - 1].offset});
  file.edits.replace(span, "");
}

size_t after_dropped(const TokenFile& tokens, size_t token) {
  size_t end = token;
  while (const std::optional<size_t> next = end_of_dropped(tokens, end)) {
    if (end > token && tokens[end].starts_line) break;
    end = *next;
  }
  return end;
}

void rewrite_attributes(FileRewrite& file) {
  for (size_t i = 0; i < file.tokens.size(); ++i) {
    const size_t end = after_dropped(file.tokens, i);
    if (end == i) {
      respell(file, i);
    } else {
      drop_tokens(file, {i, end});
      i = end - 1;
    }
  }
}

std::string without_attributes(const std::string& define) {
  const size_t equals = define.find('=');
  if (equals == std::string::npos) return define;
  const TokenFile tokens(define.substr(equals + 1));
  const std::filesystem::path path;
  const frontend::FileFacts facts;
  const frontend::NameSet redeclared;
  const Profile any;
  FileRewrite value({path, tokens, facts, redeclared}, any);
  rewrite_attributes(value);
  return define.substr(0, equals + 1) + value.finish();
}

}  // namespace crosswarp::rewrite::host
