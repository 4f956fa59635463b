#include "project/import/regex.hpp"
#include "project/import/shell/utilities.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::shell {
namespace {

/// A basic regular expression as an extended one.
std::string to_extended(std::string_view pattern) {
  std::string result;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const bool escaped = pattern[i] == '\\' && i + 1 < pattern.size();
    if (escaped) ++i;
    if (escaped != contains("()|+?", pattern.substr(i, 1))) result += '\\';
    result += pattern[i];
  }
  return result;
}

std::optional<Outcome> translate(WordSpan arguments, const std::string& input) {
  if (arguments.size() != 2) return std::nullopt;
  const auto is_upper = [](std::string_view set) { return is_one_of(set, {"[:upper:]", "A-Z", "[A-Z]"}); };
  const auto is_lower = [](std::string_view set) { return is_one_of(set, {"[:lower:]", "a-z", "[a-z]"}); };
  if (is_upper(arguments[0]) && is_lower(arguments[1])) return Outcome{to_lower(input)};
  if (is_lower(arguments[0]) && is_upper(arguments[1])) return Outcome{to_upper(input)};
  const bool deletes = arguments[0] == "-d";
  const std::string from = replace_all(arguments[deletes ? 1 : 0], "\\n", "\n");
  const std::string to = deletes ? "" : replace_all(arguments[1], "\\n", "\n");
  if (from.size() != 1 || to.size() > 1) return std::nullopt;
  return Outcome{replace_all(input, from, to)};
}

std::optional<Outcome> substitute(WordSpan arguments, Words lines, Budget& budget) {
  const bool extended = has_word(arguments, "-E") || has_word(arguments, "-r");
  for (const std::string& script : arguments) {
    if (is_one_of(script, {"-e", "-E", "-r"})) continue;
    if (script.size() < 4 || script[0] != 's') return std::nullopt;
    const std::vector<std::string_view> parts = split(std::string_view(script).substr(2), script[1]);
    if (parts.size() != 3 || !is_one_of(parts[2], {"", "g"}) || contains(script, "{")) return std::nullopt;
    const std::string pattern = extended ? std::string(parts[0]) : to_extended(parts[0]);
    for (std::string& line : lines) {
      line = replace_matches(pattern, replace_all(parts[1], "&", "\\0"), line, parts[2].empty() ? 1 : npos,
                             budget);
    }
  }
  return Outcome{as_lines(lines)};
}

std::optional<Outcome> grep(WordSpan arguments, Words lines, Budget& budget) {
  if (arguments.empty()) return std::nullopt;
  std::string flags;
  for (const std::string& word : arguments.first(arguments.size() - 1)) {
    if (!word.starts_with('-') || word.find_first_not_of("-vqEe") != npos) return std::nullopt;
    flags += word;
  }
  const std::string pattern = contains(flags, "E") ? arguments.back() : to_extended(arguments.back());
  std::erase_if(lines, [&](const std::string& line) {
    return find_matches(pattern, line, 1, budget).empty() != contains(flags, "v");
  });
  return Outcome{contains(flags, "q") ? "" : as_lines(lines), !lines.empty()};
}

/// The value of an option such as -n, attached or not.
std::string option_value(WordSpan arguments, std::string_view name) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i] == name) return word_at(arguments, i + 1);
    if (arguments[i].starts_with(name)) return arguments[i].substr(name.size());
  }
  return "";
}

std::optional<Outcome> cut(WordSpan arguments, Words lines) {
  const std::string separator = option_value(arguments, "-d");
  const std::string field = option_value(arguments, "-f");
  if (separator.size() != 1 || field.size() != 1 || field < "1" || field > "9") return std::nullopt;
  for (std::string& line : lines) {
    const std::vector<std::string_view> fields = split(line, separator[0]);
    if (fields.size() > 1) line = word_at(Words(fields.begin(), fields.end()), field[0] - '1');
  }
  return Outcome{as_lines(lines)};
}

}  // namespace

std::optional<Outcome> answer_filter(WordSpan words, const std::string& input, Budget& budget) {
  const std::string& name = words[0];
  const WordSpan arguments = words.subspan(1);
  const std::vector<std::string_view> pieces = split(input, '\n');
  Words lines(pieces.begin(), pieces.end() - (pieces.back().empty() ? 1 : 0));
  if (name == "tr") return translate(arguments, input);
  if (name == "sed") return substitute(arguments, std::move(lines), budget);
  if (name == "grep") return grep(arguments, std::move(lines), budget);
  if (name == "cut") return cut(arguments, std::move(lines));
  if (name == "xargs" && arguments.empty()) return Outcome{join(words_of(input)) + "\n"};
  if (is_one_of(name, {"head", "tail"}) && is_one_of(join(arguments, ""), {"-1", "-n1"})) {
    return Outcome{lines.empty() ? "" : (name == "head" ? lines.front() : lines.back()) + "\n"};
  }
  if (name == "sort" && is_one_of(join(arguments), {"", "-u"})) {
    std::ranges::sort(lines);
    return Outcome{as_lines(arguments.empty() ? lines : without_repeats(lines))};
  }
  return std::nullopt;
}

}  // namespace crosswarp::project::importer::shell
