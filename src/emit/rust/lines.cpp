#include "emit/rust/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "support/text.hpp"

namespace crosswarp::emit::rust {
namespace {

constexpr size_t indent_width = 4;

/// The length of the well-formed character of several bytes that the text starts with, or else 0.
size_t utf8_length(std::string_view text) {
  const auto byte = [&](size_t index) { return static_cast<unsigned char>(text[index]); };
  const size_t length = std::countl_one(byte(0));
  if (byte(0) < 0xc2 || byte(0) > 0xf4 || length > text.size()) return 0;
  for (size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xc0) != 0x80) return 0;
  }
  const bool is_out_of_range = (byte(0) == 0xe0 && byte(1) < 0xa0) || (byte(0) == 0xed && byte(1) > 0x9f) ||
                               (byte(0) == 0xf0 && byte(1) < 0x90) || (byte(0) == 0xf4 && byte(1) > 0x8f);
  return is_out_of_range ? 0 : length;
}

/// rustc reads only UTF-8, so any other byte is taken for Latin-1.
std::string as_utf8(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const size_t length = utf8_length(text);
    if (length > 0) {
      result += text.substr(0, length);
    } else if (byte >= 0x80) {
      result += {static_cast<char>(0xc0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3f))};
    } else {
      result += byte < ' ' ? ' ' : text[0];
    }
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return result;
}

/// What the comment's lines say, without their markers, and without empty lines at either end.
std::vector<std::string> comment_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (std::string_view line : split(text, '\n')) {
    line = trim(line);
    if (line.ends_with("*/"))
      line = line.substr(0, line.substr(0, line.size() - 1).find_last_not_of('*') + 1);
    line.remove_prefix(std::min(line.find_first_not_of("/*!<"), line.size()));
    if (!lines.empty() || !trim(line).empty()) lines.push_back(as_utf8(trim(line)));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace

void Lines::line(std::string_view text) {
  lines_.push_back(std::string(depth_ * indent_width, ' ').append(text));
}

void Lines::open(std::string_view head) {
  line(head.empty() ? "{" : std::string(head) + " {");
  ++depth_;
}

void Lines::reopen(std::string_view head) {
  --depth_;
  open("} " + std::string(head));
}

void Lines::close(std::string_view end) {
  --depth_;
  line(end);
}

void Lines::blank_line() {
  if (!lines_.empty() && !lines_.back().empty() && !lines_.back().ends_with('{')) lines_.emplace_back();
}

void Lines::comment(std::string_view text, std::string_view marker) {
  for (const std::string& words : comment_lines(text))
    line(fmt::format("{}{}{}", marker, words.empty() ? "" : " ", words));
}

void Lines::trailing_comment(std::string_view text) {
  if (lines_.empty() || lines_.back().empty() || lines_.back().ends_with('{')) return comment(text);
  const std::vector<std::string> words = comment_lines(text);
  if (!words.empty()) lines_.back() += fmt::format(" // {}", fmt::join(words, " "));
}

void Lines::prefix_line(size_t index, std::string_view prefix) {
  lines_[index].insert(lines_[index].find_first_not_of(' '), prefix);
}

std::string Lines::take_joined(size_t first) {
  std::string text;
  for (size_t i = first; i < lines_.size(); ++i) text.append(trim(lines_[i])) += ' ';
  lines_.resize(first);
  return text;
}

std::string Lines::take() {
  std::string text;
  for (const std::string& one : lines_) text.append(one) += '\n';
  lines_.clear();
  return text;
}

}  // namespace crosswarp::emit::rust
