#include "project/import/words.hpp"

#include <cctype>
#include <charconv>
#include <set>

#include "support/text.hpp"

namespace crosswarp::project::importer {

Words words_of(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  return {words.begin(), words.end()};
}

Words split_quoted(std::string_view text) {
  Words words;
  bool in_word = false;
  char quote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (quote == 0 && is_blank(c)) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const bool escapes = c == '\\' && i + 1 < text.size() &&
                         (quote == 0 || (quote == '"' && contains("\"\\$`", text.substr(i + 1, 1))));
    if (escapes) {
      words.back() += text[++i];
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (quote != 0 && c == quote) {
      quote = 0;
    } else {
      words.back() += c;
    }
  }
  return words;
}

std::string join(WordSpan words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) {
    if (&word != words.data()) text += separator;
    text += word;
  }
  return text;
}

std::string to_upper(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return upper;
}

std::optional<std::int64_t> leading_number(std::string_view text) {
  const std::string digits(trim(text));
  std::int64_t number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc())
    return std::nullopt;
  return number;
}

bool is_name_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }
bool is_blank(char c) { return std::isspace(static_cast<unsigned char>(c)) != 0; }

bool is_cuda_switch(std::string_view name) {
  // NVIDIA's sample Makefiles, which many projects copy, clear this when a probe of the machine fails.
  if (name == "SAMPLE_ENABLED") return true;
  const std::string upper = to_upper(name);
  std::vector<std::string_view> parts = split(upper, '_');
  if (is_one_of(parts.back(), {"ENABLE", "ENABLED", "SUPPORT", "BACKEND"})) parts.pop_back();
  const auto negates = [](std::string_view part) {
    return is_one_of(part, {"NO", "DISABLE", "WITHOUT", "SKIP", "MULTI"});
  };
  return !parts.empty() && is_one_of(parts.back(), {"CUDA", "GPU"}) && std::ranges::none_of(parts, negates);
}

Words without_repeats(WordSpan words) {
  Words result;
  std::set<std::string_view> seen;
  for (const std::string& word : words) {
    if (seen.insert(word).second) result.push_back(word);
  }
  return result;
}

}  // namespace crosswarp::project::importer
