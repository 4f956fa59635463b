#include "support/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace crosswarp {
namespace {

bool is_high(char byte) { return (byte & 0x80) != 0; }
bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

std::optional<std::string> convert(std::string_view bytes, const char* from) {
  iconv_t converter = iconv_open("UTF-8", from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(3 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  size_t in_left = bytes.size();
  size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  text.resize(text.size() - out_left);
  return in_left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

// Windows has quotes and dashes where Latin-1 has control characters.
std::string_view from_latin1(char byte) {
  static const std::array<std::string, 128> characters = [] {
    std::array<std::string, 128> all;
    for (size_t i = 0; i < all.size(); ++i) {
      const std::string plain = {i < 0x40 ? '\xC2' : '\xC3', static_cast<char>(0x80 | (i & 0x3f))};
      all[i] = convert(std::string(1, static_cast<char>(0x80 | i)), "WINDOWS-1252").value_or(plain);
    }
    return all;
  }();
  return characters[byte & 0x7f];
}

}  // namespace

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

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    if (!character.code) return false;
    bytes.remove_prefix(character.bytes.size());
  }
  return true;
}

// Latin-1's letters stand inside words of ASCII letters, where they would often make valid GBK.
bool is_gbk(std::string_view bytes) {
  size_t pairs = 0;
  size_t in_words = 0;
  bool follows_letter = false;
  for (size_t i = 0; i + 1 < bytes.size(); ++i) {
    if (is_high(bytes[i])) {
      ++pairs;
      in_words += is_ascii_letter(bytes[++i]) || follows_letter ? 1 : 0;
      follows_letter = false;
    } else {
      follows_letter = is_ascii_letter(bytes[i]);
    }
  }
  return 2 * in_words <= pairs && !is_utf8(bytes) && convert(bytes, "GB18030").has_value();
}

std::string to_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  if (is_gbk(bytes)) return *convert(bytes, "GB18030");
  // A file that several editors have saved may hold both UTF-8 and Latin-1.
  std::string text;
  while (!bytes.empty()) {
    const Character character = first_character(bytes);
    text += character.code ? character.bytes : from_latin1(bytes.front());
    bytes.remove_prefix(character.bytes.size());
  }
  return text;
}

std::optional<std::string> from_wide_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  constexpr std::array<std::pair<std::string_view, const char*>, 4> marks = {{{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                              {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                              {"\xFF\xFE"sv, "UTF-16LE"},
                                                                              {"\xFE\xFF"sv, "UTF-16BE"}}};
  for (const auto& [mark, encoding] : marks) {
    if (bytes.starts_with(mark)) return convert(bytes.substr(mark.size()), encoding);
  }
  // Without a mark: source code starts with ASCII, of which UTF-16 leaves every other byte zero.
  if (bytes.size() < 4) return std::nullopt;
  if (bytes[1] == 0 && bytes[3] == 0) return convert(bytes, "UTF-16LE");
  if (bytes[0] == 0 && bytes[2] == 0) return convert(bytes, "UTF-16BE");
  return std::nullopt;
}

}  // namespace crosswarp
