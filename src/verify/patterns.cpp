#include "verify/patterns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "support/error.hpp"
#include "support/text.hpp"

namespace crosswarp::verify {
namespace {

// POSIX has no \d, and no escapes at all between brackets.
std::string to_posix(std::string_view pattern) {
  std::string result;
  bool in_brackets = false;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const std::string_view pair = pattern.substr(i, 2);
    const std::string_view members = pair == "\\d"   ? "0-9"
                                     : pair == "\\s" ? "[:space:]"
                                     : pair == "\\w" ? "[:alnum:]_"
                                                     : "";
    if (!members.empty()) {
      result += in_brackets ? std::string(members) : fmt::format("[{}]", members);
      ++i;
    } else if (pair.starts_with('\\') && !in_brackets) {
      result += pair;
      ++i;
    } else {
      if (pattern[i] == '[' || (pattern[i] == ']' && !result.ends_with(':'))) in_brackets = pattern[i] == '[';
      result += pattern[i];
    }
  }
  return result;
}

std::shared_ptr<regex_t> compile(const std::string& pattern) {
  if (pattern.empty()) throw Error("an empty pattern would match every line");
  auto compiled = std::make_unique<regex_t>();
  if (const int error = regcomp(compiled.get(), to_posix(pattern).c_str(), REG_EXTENDED | REG_NOSUB)) {
    std::array<char, 200> cause{};
    regerror(error, compiled.get(), cause.data(), cause.size());
    throw Error(fmt::format("'{}' is not a regular expression: {}", pattern, cause.data()));
  }
  return {compiled.release(), [](regex_t* owned) {
            regfree(owned);
            delete owned;
          }};
}

}  // namespace

Patterns::Patterns(const std::vector<std::string>& patterns) {
  for (const std::string& pattern : patterns) compiled_.push_back(compile(pattern));
}

bool Patterns::match(std::string_view line) const {
  return std::ranges::any_of(compiled_, [text = std::string(line)](const std::shared_ptr<regex_t>& pattern) {
    return regexec(pattern.get(), text.c_str(), 0, nullptr, 0) == 0;
  });
}

std::vector<std::string> patterns_for_format(std::string_view format) {
  std::vector<std::string_view> lines = split(format, '\n');
  lines.pop_back();  // What follows the last newline is no whole line.
  std::vector<std::string> patterns;
  for (const std::string_view line : lines) {
    std::string pattern = "^";
    bool has_word = false;
    for (size_t i = 0; i < line.size(); ++i) {
      if (line[i] == '%') {
        i = std::min(line.find_first_of("%diuoxXfFeEgGaAcsp", i + 1), line.size() - 1);
        pattern += line[i] == '%' ? "%" : line[i] == 's' || line[i] == 'c' ? ".*" : " *[^ ]+ *";
        continue;
      }
      has_word |= std::isalpha(static_cast<unsigned char>(line[i])) != 0;
      if (contains("^$.[()|*+?{\\", line.substr(i, 1))) pattern += '\\';
      pattern += line[i];
    }
    if (has_word) patterns.push_back(pattern + "$");
  }
  return patterns;
}

}  // namespace crosswarp::verify
