#include "project/import/cmake/values.hpp"

#include <cstdlib>

#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

std::optional<double> number_in(std::string_view text) {
  const std::string digits(text);
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  return end == digits.c_str() ? std::nullopt : std::optional(number);
}

std::vector<std::int64_t> version_in(std::string_view text) {
  std::vector<std::int64_t> parts;
  for (const std::string_view part : split(text, '.')) parts.push_back(leading_number(part).value_or(0));
  parts.resize(4);
  return parts;
}

}  // namespace

Words split_list(std::string_view list, bool keep_empty) {
  if (list.empty()) return {};
  Words items(1);
  for (size_t i = 0; i < list.size(); ++i) {
    if (list.substr(i).starts_with("\\;")) {
      items.back() += list[++i];
    } else if (list[i] == ';') {
      items.emplace_back();
    } else {
      items.back() += list[i];
    }
  }
  if (!keep_empty) std::erase(items, "");
  return items;
}

std::string join_list(WordSpan items) { return join(items, ";"); }

void append_to_list(std::string& list, WordSpan items) {
  if (!list.empty() && !items.empty()) list += ';';
  list += join_list(items);
}

bool is_false_constant(std::string_view value) {
  return is_one_of(to_upper(value), {"", "0", "OFF", "NO", "FALSE", "N", "IGNORE", "NOTFOUND"}) ||
         value.ends_with("-NOTFOUND");
}

bool is_true_constant(std::string_view value) {
  return is_one_of(to_upper(value), {"ON", "YES", "TRUE", "Y"}) ||
         (value.find_first_not_of("-.0123456789") == npos && number_in(value).value_or(0) != 0);
}

std::optional<bool> compare(std::string_view left, std::string_view relation, std::string_view right) {
  std::partial_ordering order = std::partial_ordering::unordered;
  if (relation.starts_with("STR") || relation.starts_with("PATH_")) {
    relation.remove_prefix(relation[0] == 'S' ? 3 : 5);
    order = left <=> right;
  } else if (relation.starts_with("VERSION_")) {
    relation.remove_prefix(8);
    order = version_in(left) <=> version_in(right);
  } else if (number_in(left) && number_in(right)) {
    order = *number_in(left) <=> *number_in(right);
  }
  if (!is_one_of(relation, {"LESS", "GREATER", "EQUAL", "LESS_EQUAL", "GREATER_EQUAL"})) return std::nullopt;
  return (relation.ends_with("EQUAL") && std::is_eq(order)) ||
         (relation.starts_with("LESS") && std::is_lt(order)) ||
         (relation.starts_with("GREATER") && std::is_gt(order));
}

Keywords::Keywords(WordSpan arguments, std::initializer_list<std::string_view> keywords) {
  Words* group = &groups_[""];
  for (const std::string& argument : arguments) {
    if (is_one_of(argument, keywords)) {
      group = &groups_[argument];
    } else {
      group->push_back(argument);
    }
  }
}

}  // namespace crosswarp::project::importer::cmake
