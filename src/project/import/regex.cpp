#include "project/import/regex.hpp"

#include <regex.h>

#include <array>
#include <memory>

#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace {

constexpr size_t max_pattern_size = 1000;
constexpr int max_repeated_groups = 6;

std::string to_posix(std::string_view pattern) {
  std::string result;
  int repeated_groups = 0;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const char c = pattern[i];
    if (c == '[') {
      const size_t first = i + (pattern.substr(i).starts_with("[^") ? 2 : 1);
      const size_t end = std::min(pattern.find(']', first + 1), pattern.size());
      result += pattern.substr(i, end + 1 - i);
      i = end;
    } else if (c == '\\' && i + 1 < pattern.size()) {
      if (contains("^$.[]()|*+?{}\\", pattern.substr(++i, 1))) result += '\\';
      result += pattern[i];
    } else {
      if (c == '{' || c == '}') result += '\\';
      if ((c == '+' || c == '*') && i > 0 && contains(")+*?", pattern.substr(i - 1, 1))) ++repeated_groups;
      result += c;
    }
  }
  // The C library copies what is repeated, so nested repetitions double its work at each level.
  if (pattern.size() > max_pattern_size || repeated_groups > max_repeated_groups) {
    throw NotUnderstood("a regular expression is too complex");
  }
  return result;
}

}  // namespace

std::vector<RegexMatch> find_matches(std::string_view pattern, const std::string& text, size_t limit,
                                     Budget& budget) {
  // A search that fails starts again at each character of a line.
  budget.spend((Budget::file_cost + text.size()) * (1 + pattern.size() / 8 + text.size() / 4096));
  regex_t compiled;
  if (regcomp(&compiled, to_posix(pattern).c_str(), REG_EXTENDED) != 0) return {};
  const std::unique_ptr<regex_t, decltype(&regfree)> owner(&compiled, regfree);

  std::vector<RegexMatch> matches;
  std::array<regmatch_t, 10> groups{};
  for (size_t at = 0; at <= text.size() && matches.size() < limit;) {
    if (regexec(&compiled, text.c_str() + at, groups.size(), groups.data(), at > 0 ? REG_NOTBOL : 0) != 0)
      break;
    budget.spend(Budget::file_cost);
    RegexMatch& match = matches.emplace_back(RegexMatch{.position = at + groups[0].rm_so});
    for (const regmatch_t& group : groups) {
      match.groups.push_back(group.rm_so < 0 ? "" : text.substr(at + group.rm_so, group.rm_eo - group.rm_so));
    }
    at = match.position + std::max<size_t>(match.groups[0].size(), 1);
    if (at == text.size()) break;
  }
  return matches;
}

std::string replace_matches(std::string_view pattern, std::string_view replacement, const std::string& text,
                            size_t limit, Budget& budget) {
  std::string result;
  size_t copied = 0;
  for (const RegexMatch& match : find_matches(pattern, text, limit, budget)) {
    budget.spend(replacement.size());
    result.append(text, copied, match.position - copied);
    copied = match.position + match.groups[0].size();
    for (size_t i = 0; i < replacement.size(); ++i) {
      const bool escaped = replacement[i] == '\\' && i + 1 < replacement.size();
      const char c = replacement[escaped ? ++i : i];
      if (escaped && c >= '0' && c <= '9') {
        budget.spend(match.groups[c - '0'].size());
        result += match.groups[c - '0'];
      } else {
        result += escaped && c == 'n' ? '\n' : c;
      }
    }
  }
  return result.append(text, copied);
}

}  // namespace crosswarp::project::importer
