#include "emit/rust/lines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace crosswarp::emit::rust {
namespace {

constexpr size_t indent_width = 4;

/// rustc reads only UTF-8, and refuses some control characters in comments.
std::string as_utf8(std::string_view text) {
  std::string result = to_utf8(text);
  std::ranges::replace_if(result, [](unsigned char byte) { return byte < ' '; }, ' ');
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
