#include "rewrite/convergence/signatures.hpp"

#include <fmt/format.h>
#include "rewrite/convergence/neighbours.hpp"

namespace crosswarp::rewrite::convergence {
namespace {

using frontend::TokenKind;

size_t find_parameters(const Draft& draft, size_t name) {
  const size_t open =
      draft.find(name, draft.tokens.size(), [&](size_t i) { return is_one_of(draft.tokens[i], {"(", "{"}); });
  const bool is_call_operator = draft.tokens[name] == "operator" && open == draft.next(name);
  return is_call_operator ? draft.next(draft.closer(open)) : open;
}

size_t count_parameters(const Draft& draft, size_t open) {
  const auto parts = draft.split_list(open);
  const bool is_void =
      parts.size() == 1 && parts[0].first == parts[0].second && draft.tokens[parts[0].first] == "void";
  return is_void ? 0 : parts.size();
}

void append_parameter(Draft& draft, size_t open, const std::string& parameter) {
  const size_t close = draft.closer(open);
  if (count_parameters(draft, open) == 0)
    return draft.replace(draft.span(open, close), "(" + parameter + ")");
  const size_t last = draft.previous(close);
  const unsigned end = draft.tokens[last].end();
  draft.surround({end, end}, "", ", " + parameter);
}

// Whether the token is the name in `TYPE name(...);`.
bool is_prototype(const Draft& draft, size_t name, size_t parameters) {
  const auto& tokens = draft.tokens;
  size_t type = draft.previous(name);
  while (is_one_of(tokens[type], {"*", "&"})) type = draft.previous(type);
  if (tokens[type].kind != TokenKind::identifier && tokens[type] != ">") return false;
  if (is_one_of(tokens[type], {"return", "else", "do", "template"}) || tokens[name + 1] != "(") return false;
  for (size_t i = type; i < tokens.size() && !is_one_of(tokens[i], {";", "{", "}"}); i = draft.previous(i)) {
    const bool assigns = tokens[i].text.ends_with('=') && draft.find(i, name, ">") == name;
    if (assigns || tokens[i] == "return") return false;
  }
  size_t end = draft.next(draft.closer(name + 1));
  while (is_one_of(tokens[end], {"const", "noexcept"})) end = draft.next(end);
  return tokens[end] == ";" && count_parameters(draft, name + 1) == parameters;
}

bool is_specifier(const frontend::Token& token) {
  return token.text.starts_with("__") || is_one_of(token, {"static", "inline", "constexpr", "extern"});
}

// The first token of the name that ends at the token, with its qualifiers and template arguments.
size_t start_of_name(const Draft& draft, size_t last) {
  const auto& tokens = draft.tokens;
  for (int depth = 0; last < tokens.size(); last = draft.previous(last)) {
    depth += tokens[last] == ">" ? 1 : tokens[last] == ">>" ? 2 : 0;
    if (depth == 0) break;
    depth -= tokens[last] == "<" ? 1 : 0;
  }
  const size_t before = draft.previous(last);
  return tokens[before] == "::" ? start_of_name(draft, draft.previous(before)) : last;
}

}  // namespace

size_t find_body(const Draft& draft, size_t name) {
  const size_t body = draft.find(name, draft.tokens.size(),
                                 [&](size_t i) { return is_one_of(draft.tokens[i], {"{", ";", "}"}); });
  if (draft.tokens[body] != "{") throw Obstacle{name, "a macro hides this function's body", "write it out"};
  return body;
}

std::string result_type(const Draft& draft, size_t name) {
  const auto& tokens = draft.tokens;
  size_t last = draft.previous(start_of_name(draft, name));
  while (is_specifier(tokens[last]) && !is_one_of(tokens[last], {"__half", "__half2"}) &&
         !tokens[last].text.starts_with("__nv_"))
    last = draft.previous(last);
  size_t first = last;
  while (is_one_of(tokens[first], {"*", "const"})) first = draft.previous(first);
  if (tokens[first] == "auto" ||
      (tokens[first].kind != TokenKind::identifier && !tokens[first].text.starts_with('>')))
    throw Obstacle{name, "threads that have left need a value to return",
                   "write the result's type out, and let it not be a reference"};
  first = start_of_name(draft, first);
  while (is_one_of(tokens[draft.previous(first)], {"unsigned", "signed", "long", "short", "typename"}) ||
         (tokens[draft.previous(first)] == "const" && tokens[last] == "*")) {
    first = draft.previous(first);
  }
  return std::string(draft.file.source.text(draft.span(first, last)));
}

void add_flag_parameter(Draft& draft, size_t name, const std::string& flag, Files& files) {
  const auto& tokens = draft.tokens;
  const size_t open = find_parameters(draft, name);
  const bool is_plain =
      tokens[open] == "(" && !draft.mentions(open, draft.closer(open), "...") && tokens[name + 1] != "<";
  std::vector<std::pair<FileRewrite*, size_t>> prototypes;
  for (const std::filesystem::path& path : neighbours_of(draft.file.source, files)) {
    FileRewrite& file = files.at(path);
    const Draft other(file);
    for (size_t i = 0; is_plain && i < file.tokens.size(); ++i) {
      if (file.tokens[i] != tokens[name].text || file.tokens[i].directive >= 0 || !file.source.is_compiled(i))
        continue;
      if (is_prototype(other, i, count_parameters(draft, open))) prototypes.emplace_back(&file, i);
    }
  }
  const bool is_declared_later =
      !prototypes.empty() && prototypes[0].first == &draft.file && prototypes[0].second > name;
  if (!is_plain || prototypes.size() > 1 || is_declared_later) {
    throw Obstacle{name, "this function needs one more parameter, for callers that have left",
                   "give it a plain list of parameters, and at most one earlier declaration"};
  }

  append_parameter(draft, open, fmt::format("bool {}{}", flag, prototypes.empty() ? " = true" : ""));
  for (const auto& [file, token] : prototypes) {
    std::optional<Draft> other;
    append_parameter(file == &draft.file ? draft : other.emplace(*file), token + 1,
                     fmt::format("bool {} = true", flag));
    if (other) other->commit();
  }
}

}  // namespace crosswarp::rewrite::convergence
