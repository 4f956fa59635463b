#include "support/escapes.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cctype>
#include <charconv>
#include <optional>

#include "support/text.hpp"

namespace crosswarp {
namespace {

struct Character {
  std::string_view bytes;
  std::optional<char32_t> code;  ///< None for a byte that is not UTF-8.
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<size_t>(std::countl_one(lead));
  if (size == 0) return {text.substr(0, 1), lead};
  const Character stray{text.substr(0, 1)};
  if (size == 1 || size > 4 || size > text.size()) return stray;
  char32_t code = lead & (0x7fU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xc0) != 0x80) return stray;
    code = code << 6 | (byte & 0x3f);
  }
  constexpr std::array<char32_t, 5> least_of_size = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
  if (code < least_of_size[size] || code > 0x10ffff || is_surrogate) return stray;
  return {text.substr(0, size), code};
}

template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const Character character = first_character(text);
    visit(character);
    text.remove_prefix(character.bytes.size());
  }
}

bool acts_on_a_terminal(char32_t code) {
  const bool is_control = (code < 0x20 && code != '\t') || (code >= 0x7f && code < 0xa0);
  return is_control || (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  for_each_character(text, [&](const Character& character) {
    if (character.code && !acts_on_a_terminal(*character.code)) {
      shown += character.bytes;
    } else if (character.bytes == "\n") {
      shown += "\\n";
    } else if (character.bytes.size() == 1) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(character.bytes.front()));
    } else {
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(*character.code));
    }
  });
  return shown;
}

std::string printable_lines(std::string_view text) {
  std::string shown;
  for (const std::string_view line : split(text, '\n')) shown += printable(line) + '\n';
  shown.pop_back();
  return shown;
}

size_t utf16_length(std::string_view text) {
  size_t length = 0;
  for_each_character(text,
                     [&](const Character& character) { length += character.bytes.size() == 4 ? 2 : 1; });
  return length;
}

std::string percent_encoded(std::string_view path) {
  std::string text;
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte < 0x80 && std::isalnum(byte) != 0) || contains("/-._~", {&c, 1})) {
      text += c;
    } else {
      text += fmt::format("%{:02X}", byte);
    }
  }
  return text;
}

std::string percent_decoded(std::string_view text) {
  std::string path;
  while (!text.empty()) {
    unsigned char byte = text.front();
    const bool is_escape = byte == '%' && text.size() >= 3;
    if (is_escape) std::from_chars(text.data() + 1, text.data() + 3, byte, 16);
    path += static_cast<char>(byte);
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return path;
}

}  // namespace crosswarp
