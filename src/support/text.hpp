#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crosswarp {

/// Every piece between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs of characters that are not white space.
std::vector<std::string_view> split_words(std::string_view text);

std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace crosswarp
