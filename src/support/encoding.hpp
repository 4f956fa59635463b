#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace crosswarp {

inline constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";

struct Character {
  std::string_view bytes;
  std::optional<char32_t> code;  ///< None for a byte that is not UTF-8.
};

/// The UTF-8 character, or the stray byte, that the text starts with. The text is not empty.
Character first_character(std::string_view text);

bool is_utf8(std::string_view bytes);

/// Whether bytes that are not UTF-8 look more like GBK than like Latin-1.
bool is_gbk(std::string_view bytes);

/// UTF-8 as it is; anything else read as GBK or Latin-1. For showing text, where a wrong guess does no harm.
std::string to_utf8(std::string_view bytes);

/// The text in UTF-8, without a byte order mark, if the bytes are valid UTF-16 or UTF-32.
std::optional<std::string> from_wide_encoding(std::string_view bytes);

}  // namespace crosswarp
