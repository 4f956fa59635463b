#include "project/import/make/text.hpp"

#include <map>

#include "project/import/paths.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::make {
namespace {

using Call = TextFunction::Call;

/// Transforms each word of the last argument, and drops those that come out empty.
template <class Transform>
std::string each_word(const Call& call, Transform transform) {
  Words results;
  for (const std::string& word : words_of(call.arguments.back())) {
    std::string result = transform(word);
    call.budget.spend(result.size());
    if (!result.empty()) results.push_back(std::move(result));
  }
  return join(results);
}

size_t name_start(std::string_view path) { return path.rfind('/') + 1; }

size_t suffix_start(std::string_view path) {
  const size_t dot = path.rfind('.');
  return dot != npos && dot >= name_start(path) ? dot : path.size();
}

std::string subst(const Call& call) {
  const Words& a = call.arguments;
  for (size_t at = a[2].find(a[0]); at != npos && !a[0].empty(); at = a[2].find(a[0], at + a[0].size())) {
    call.budget.spend(a[1].size());
  }
  return replace_all(a[2], a[0], a[1]);
}

std::string patsubst(const Call& call) {
  const std::string_view pattern = trim(call.arguments[0]);
  return each_word(call, [&](const std::string& word) {
    const auto stem = match_pattern(pattern, word);
    return !stem ? word : contains(pattern, "%") ? fill_pattern(call.arguments[1], *stem) : call.arguments[1];
  });
}

template <bool keep_matches>
std::string filter(const Call& call) {
  const Words patterns = words_of(call.arguments[0]);
  return each_word(call, [&](const std::string& word) {
    call.budget.spend(call.arguments[0].size() / 2);
    const bool matches = std::ranges::any_of(
        patterns, [&](const std::string& pattern) { return match_pattern(pattern, word).has_value(); });
    return matches == keep_matches ? word : "";
  });
}

/// Words `first` to `last`, counted from 1.
std::string slice(std::string_view text, std::int64_t first, std::int64_t last) {
  const Words words = words_of(text);
  last = std::min(last, std::ssize(words));
  return first < 1 || last < first ? "" : join(WordSpan(words).subspan(first - 1, last - first + 1));
}

std::int64_t number(const Call& call, size_t index) {
  return leading_number(call.arguments[index]).value_or(0);
}

std::string sort(const Call& call) {
  Words words = words_of(call.arguments[0]);
  std::ranges::sort(words);
  return join(without_repeats(words));
}

std::string join_pairs(const Call& call) {
  Words left = words_of(call.arguments[0]);
  const Words right = words_of(call.arguments[1]);
  left.resize(std::max(left.size(), right.size()));
  for (size_t i = 0; i < right.size(); ++i) left[i] += right[i];
  return join(left);
}

std::string strip(const Call& call) { return join(words_of(call.arguments[0])); }
std::string findstring(const Call& call) {
  return contains(call.arguments[1], call.arguments[0]) ? call.arguments[0] : "";
}
std::string word(const Call& call) { return slice(call.arguments[1], number(call, 0), number(call, 0)); }
std::string wordlist(const Call& call) { return slice(call.arguments[2], number(call, 0), number(call, 1)); }
std::string words(const Call& call) { return std::to_string(split_words(call.arguments[0]).size()); }
std::string firstword(const Call& call) { return slice(call.arguments[0], 1, 1); }

std::string lastword(const Call& call) {
  const Words all = words_of(call.arguments[0]);
  return all.empty() ? "" : all.back();
}

std::string dir(const Call& call) {
  return each_word(call, [](const std::string& path) {
    return name_start(path) == 0 ? "./" : path.substr(0, name_start(path));
  });
}

std::string notdir(const Call& call) {
  return each_word(call, [](const std::string& path) { return path.substr(name_start(path)); });
}

std::string suffix(const Call& call) {
  return each_word(call, [](const std::string& path) { return path.substr(suffix_start(path)); });
}

std::string basename(const Call& call) {
  return each_word(call, [](const std::string& path) { return path.substr(0, suffix_start(path)); });
}

std::string addprefix(const Call& call) {
  return each_word(call, [&](const std::string& word) { return call.arguments[0] + word; });
}

std::string addsuffix(const Call& call) {
  return each_word(call, [&](const std::string& word) { return word + call.arguments[0]; });
}

std::string wildcard(const Call& call) {
  return each_word(call, [&](const std::string& pattern) {
    return join(expand_wildcard(call.folder, pattern, call.budget));
  });
}

template <bool must_exist>
std::string absolute(const Call& call) {
  return each_word(call, [&](const std::string& name) {
    call.budget.spend(Budget::file_cost);
    const fs::path path = resolve(call.folder, name);
    return !must_exist || is_present(path) ? path.string() : "";
  });
}

}  // namespace

std::optional<std::string> match_pattern(std::string_view pattern, std::string_view word) {
  const size_t percent = pattern.find('%');
  if (percent == npos) return pattern == word ? std::optional<std::string>("") : std::nullopt;
  if (word.size() + 1 < pattern.size() || !word.starts_with(pattern.substr(0, percent)) ||
      !word.ends_with(pattern.substr(percent + 1))) {
    return std::nullopt;
  }
  return std::string(word.substr(percent, word.size() + 1 - pattern.size()));
}

std::string fill_pattern(std::string_view pattern, std::string_view stem) {
  std::string result(pattern);
  const size_t percent = result.find('%');
  return percent == npos ? result : result.replace(percent, 1, stem);
}

size_t closing_bracket(std::string_view text, size_t open) {
  const char close = text[open] == '(' ? ')' : '}';
  int depth = 0;
  for (size_t i = open; i < text.size(); ++i) {
    if (text[i] == text[open]) ++depth;
    if (text[i] == close && --depth == 0) return i;
  }
  return text.size();
}

size_t find_outside_references(std::string_view text, std::string_view characters, size_t from) {
  for (size_t i = from; i < text.size(); ++i) {
    if (text[i] == '$' && i + 1 < text.size()) {
      ++i;
      if (text[i] == '(' || text[i] == '{') i = closing_bracket(text, i);
    } else if (characters.find(text[i]) != npos) {
      return i;
    }
  }
  return npos;
}

Words split_arguments(std::string_view text, size_t limit) {
  Words pieces;
  size_t begin = 0;
  for (size_t i = 0; i < text.size() && pieces.size() + 1 < limit; ++i) {
    if (text[i] == '(' || (text[i] == '{' && i > 0 && text[i - 1] == '$')) {
      i = closing_bracket(text, i);
    } else if (text[i] == ',') {
      pieces.emplace_back(text.substr(begin, i - begin));
      begin = i + 1;
    }
  }
  pieces.emplace_back(text.substr(begin));
  return pieces;
}

const TextFunction* find_text_function(std::string_view name) {
  static const std::map<std::string_view, TextFunction> functions = {{"subst", {3, subst}},
                                                                     {"patsubst", {3, patsubst}},
                                                                     {"strip", {1, strip}},
                                                                     {"findstring", {2, findstring}},
                                                                     {"filter", {2, filter<true>}},
                                                                     {"filter-out", {2, filter<false>}},
                                                                     {"sort", {1, sort}},
                                                                     {"word", {2, word}},
                                                                     {"wordlist", {3, wordlist}},
                                                                     {"words", {1, words}},
                                                                     {"firstword", {1, firstword}},
                                                                     {"lastword", {1, lastword}},
                                                                     {"dir", {1, dir}},
                                                                     {"notdir", {1, notdir}},
                                                                     {"suffix", {1, suffix}},
                                                                     {"basename", {1, basename}},
                                                                     {"addprefix", {2, addprefix}},
                                                                     {"addsuffix", {2, addsuffix}},
                                                                     {"join", {2, join_pairs}},
                                                                     {"wildcard", {1, wildcard}},
                                                                     {"abspath", {1, absolute<false>}},
                                                                     {"realpath", {1, absolute<true>}}};
  const auto found = functions.find(name);
  return found != functions.end() ? &found->second : nullptr;
}

}  // namespace crosswarp::project::importer::make
