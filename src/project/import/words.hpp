#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Small tools for lists of words, which is what every build language is made of.
namespace crosswarp::project::importer {

using Words = std::vector<std::string>;
using WordSpan = std::span<const std::string>;

inline constexpr size_t npos = std::string_view::npos;

Words words_of(std::string_view text);

/// Splits at white space and removes quotes and backslashes, as a shell does. Nothing is expanded.
Words split_quoted(std::string_view text);

std::string join(WordSpan words, std::string_view separator = " ");
std::string to_upper(std::string_view text);

/// The number that the text starts with.
std::optional<std::int64_t> leading_number(std::string_view text);

/// Whether the character is a letter, a digit or an underscore.
bool is_name_character(char c);
bool is_blank(char c);

/// Whether the name of a build option suggests that it turns CUDA on: USE_CUDA, GPU, FOO_ENABLE_CUDA.
bool is_cuda_switch(std::string_view name);

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, word) != choices.end();
}

inline bool starts_with_any(std::string_view word, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return word.starts_with(prefix); });
}

inline bool has_word(WordSpan words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

/// The word at an index, or an empty one past the end.
inline std::string word_at(WordSpan words, size_t index) { return index < words.size() ? words[index] : ""; }

/// The words from an index on.
inline WordSpan words_from(WordSpan words, size_t index) {
  return words.subspan(std::min(index, words.size()));
}

template <class T, class Range>
void append(std::vector<T>& items, const Range& more) {
  items.insert(items.end(), more.begin(), more.end());
}

template <class T>
void add_once(std::vector<T>& items, const T& item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

/// A stable partition. libstdc++ 12's own uses a deprecated function, which Clang reports.
template <class T, class Predicate>
void move_to_front(std::vector<T>& items, Predicate goes_first) {
  std::vector<T> first;
  std::vector<T> rest;
  for (T& item : items) (goes_first(item) ? first : rest).push_back(std::move(item));
  append(first, rest);
  items = std::move(first);
}

/// Keeps the first of equal words.
Words without_repeats(WordSpan words);

}  // namespace crosswarp::project::importer
