#include "executor/scan.hpp"

#include <cxxabi.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <span>
#include <utility>

#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

using Tokens = std::span<const std::string_view>;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_word_letter(char letter) {
  return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         letter == '_' || letter == '$';
}

size_t length_through(std::string_view text, std::string_view end, size_t from) {
  const size_t at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

/// Of the white space, comment or continuation that starts the text; 0 if none does.
size_t gap_length(std::string_view text) {
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("\\\n") || text.starts_with("\\\r\n")) return length_through(text, "\n", 1);
  if (text.starts_with("\xEF\xBB\xBF")) return 3;
  return text[0] == ' ' || text[0] == '\t' || text[0] == '\r' || text[0] == '\f' || text[0] == '\v' ? 1 : 0;
}

size_t token_length(std::string_view text) {
  size_t length = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (length < text.size() && text[length] != '\n') {
      const char letter = text[length++];
      if (letter == text[0]) break;
      if (letter == '\\') ++length;
    }
    return std::min(length, text.size());
  }
  if (!is_word_letter(text[0])) return 1;
  while (length < text.size() &&
         (is_word_letter(text[length]) || (is_digit(text[0]) && text[length] == '\''))) {
    ++length;
  }
  if (length <= 3 && text.substr(length - 1).starts_with("R\"")) {
    const size_t opening = std::min(text.find('(', length), text.size());
    return length_through(text, fmt::format("){}\"", text.substr(length + 1, opening - length - 1)), opening);
  }
  return length;
}

HeaderUse use_at(Tokens tokens) {
  if (tokens.empty()) return {};
  if (tokens[0].size() > 2 && tokens[0][0] == '"') return {tokens[0].substr(1, tokens[0].size() - 2), true};
  const auto end = std::ranges::find_if(tokens, [](auto token) { return token == ">" || token == "\n"; });
  if (tokens[0] != "<" || end == tokens.end() || *end != ">") return {};
  return {std::string_view(tokens[0].end(), end->begin())};
}

/// The name of the function whose declaration these tokens continue.
std::string_view declared_name(Tokens tokens) {
  int depth = 0;
  for (size_t i = 0; i + 1 < tokens.size() && tokens[i] != ";" && tokens[i] != "{"; ++i) {
    depth += static_cast<int>(tokens[i] == "(") - static_cast<int>(tokens[i] == ")");
    const bool is_attribute = tokens[i].starts_with("__");
    if (depth == 0 && tokens[i + 1] == "(" && is_identifier(tokens[i]) && !is_attribute) return tokens[i];
  }
  return {};
}

size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

std::string unqualified(std::string_view name) { return to_lower(name.substr(name.rfind(':') + 1)); }

}  // namespace

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    size_t length = gap_length(text);
    if (length == 0) length = tokens.emplace_back(text.substr(0, token_length(text))).size();
    text.remove_prefix(length);
  }
  return tokens;
}

bool is_identifier(std::string_view token) {
  return !token.empty() && !is_digit(token[0]) && std::ranges::all_of(token, is_word_letter);
}

std::vector<HeaderUse> header_uses(std::string_view text) {
  if (!contains(text, "include")) return {};
  const std::vector<std::string_view> all = tokens_of(text);
  const Tokens tokens = all;
  std::vector<HeaderUse> uses;
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    const bool is_directive = tokens[i] == "#" && (i == 0 || tokens[i - 1] == "\n");
    if ((is_directive && (tokens[i + 1] == "include" || tokens[i + 1] == "include_next")) ||
        (tokens[i].starts_with("__has_include") && tokens[i + 1] == "(")) {
      uses.push_back(use_at(tokens.subspan(i + 2)));
    }
  }
  return uses;
}

std::vector<std::string> kernel_names(std::string_view text) {
  std::vector<std::string_view> tokens = tokens_of(text);
  std::erase(tokens, "\n");
  std::vector<std::string> names;
  std::vector<std::string> scopes = {""};
  std::string opened;  // The namespace that the next brace opens.
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    if (*token == "namespace") {
      const auto end =
          std::find_if(token, tokens.end(), [](auto next) { return next == "{" || next == ";"; });
      if (end != tokens.end() && *end == "{") opened = fmt::to_string(fmt::join(token + 1, end, ""));
    } else if (*token == "{") {
      scopes.push_back(scopes.back() + (opened.empty() ? "" : std::exchange(opened, "") + "::"));
    } else if (*token == "}" && scopes.size() > 1) {
      scopes.pop_back();
    } else if (*token == "__global__") {
      const std::string_view name = declared_name({token, tokens.end()});
      const std::string qualified = scopes.back() + std::string(name);
      if (!name.empty() && std::ranges::find(names, qualified) == names.end()) names.push_back(qualified);
    }
  }
  return names;
}

std::string suggestion(std::string_view wanted, const std::vector<std::string>& names,
                       std::string_view kind) {
  if (names.empty()) return {};
  const auto distance = [&](const std::string& name) {
    return edit_distance(unqualified(wanted), unqualified(name));
  };
  const std::string& nearest = *std::ranges::min_element(names, {}, distance);
  if (nearest == wanted) return "; is it in an #if arm that is not compiled?";
  if (distance(nearest) <= 1 + unqualified(nearest).size() / 4)
    return fmt::format("; did you mean '{}'?", nearest);
  return fmt::format("; its {} are: {}", kind, fmt::join(names, ", "));
}

std::string demangled(const std::string& symbol) {
  if (!symbol.starts_with("_Z")) return symbol;
  char* text = abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr);
  std::string name = text != nullptr ? text : symbol;
  std::free(text);
  return replace_all(name, "(anonymous namespace)::", "");
}

}  // namespace crosswarp::executor
