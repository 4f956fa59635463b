#pragma once

#include <map>
#include <string>
#include <string_view>

#include "project/import/words.hpp"

/// CMake's ways of reading a string: as a list, a truth value, a version, or keywords with values.
namespace crosswarp::project::importer::cmake {

/// Without the empty items, unless they are asked for.
Words split_list(std::string_view list, bool keep_empty = false);
std::string join_list(WordSpan items);
void append_to_list(std::string& list, WordSpan items);

bool is_false_constant(std::string_view value);
bool is_true_constant(std::string_view value);

/// Whether `relation` (LESS, STREQUAL, VERSION_GREATER_EQUAL and so on) holds; nothing for another word.
std::optional<bool> compare(std::string_view left, std::string_view relation, std::string_view right);

/// A command's arguments, grouped by the keyword before them. Those before any keyword are under "".
class Keywords {
 public:
  Keywords(WordSpan arguments, std::initializer_list<std::string_view> keywords);

  [[nodiscard]] bool has(const std::string& keyword) const { return groups_.contains(keyword); }
  [[nodiscard]] Words all(const std::string& keyword) const {
    return has(keyword) ? groups_.at(keyword) : Words();
  }
  [[nodiscard]] std::string first(const std::string& keyword) const { return word_at(all(keyword), 0); }

 private:
  std::map<std::string, Words> groups_;
};

}  // namespace crosswarp::project::importer::cmake
