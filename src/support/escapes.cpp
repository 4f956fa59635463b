#include "support/escapes.hpp"

#include <fmt/format.h>

#include <cctype>
#include <charconv>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace crosswarp {
namespace {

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
