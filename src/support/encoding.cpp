#include "support/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace crosswarp {
namespace {

bool is_high(char byte) { return (byte & 0x80) != 0; }
bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

std::optional<std::string> convert(std::string_view bytes, const char* from, const char* to = "UTF-8") {
  iconv_t converter = iconv_open(to, from);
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

std::string from_latin1(std::string_view bytes) {
  if (std::optional<std::string> text = convert(bytes, "WINDOWS-1252")) return *text;
  // Windows leaves five bytes undefined, and a machine may lack its table.
  std::string text;
  for (const char byte : bytes) {
    if (is_high(byte)) text += (byte & 0x40) != 0 ? '\xC3' : '\xC2';
    text += is_high(byte) ? static_cast<char>(byte & ~0x40) : byte;
  }
  return text;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  return std::ranges::none_of(bytes, is_high) || convert(bytes, "UTF-8", "UTF-16LE").has_value();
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
  return is_gbk(bytes) ? *convert(bytes, "GB18030") : from_latin1(bytes);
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
