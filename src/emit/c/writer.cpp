#include "emit/c/writer.hpp"

#include <utility>

#include "support/text.hpp"

namespace crosswarp::emit::c {
namespace {

// Printed code holds no control characters of its own: strings escape theirs.
constexpr char group_start = '\x02';
constexpr char list_start = '\x03';
constexpr char group_end = '\x04';

constexpr size_t line_limit = 110;
constexpr size_t alignment_limit = 64;
constexpr size_t level_width = 2;
constexpr size_t continuation_width = 4;

/// The width of the text up to the next place where its own group, or one around that, may be broken. More
/// than `most` is not counted.
size_t unbroken_width(std::string_view text, size_t most) {
  size_t width = 0;
  int depth = 0;
  for (const char character : text) {
    if (character == group_start || character == list_start) {
      ++depth;
    } else if (character == group_end) {
      --depth;
    } else if ((character == soft_space && depth <= 0) || ++width > most) {
      break;
    }
  }
  return width;
}

class LineBreaker {
 public:
  LineBreaker(std::string& output, size_t margin) : output_(output), groups_{{margin + continuation_width}} {
    start_line(margin);
  }

  void write(std::string_view text) {
    for (size_t i = 0; i < text.size(); ++i) {
      if (text[i] == group_start || text[i] == list_start) {
        open_group(text.substr(i));
      } else if (text[i] == group_end) {
        groups_.pop_back();
      } else if (text[i] == soft_space && should_break(text.substr(i + 1))) {
        break_line();
      } else {
        output_ += text[i] == soft_space ? ' ' : text[i];
        ++column_;
      }
    }
    output_ += '\n';
  }

 private:
  struct Group {
    size_t margin = 0;
    bool is_list = false;
    bool has_broken_item = false;  ///< The next item then starts a line.
  };

  [[nodiscard]] bool fits(std::string_view text, size_t gap = 0) const {
    return column_ + gap + unbroken_width(text, line_limit) <= line_limit;
  }

  [[nodiscard]] bool should_break(std::string_view rest) const {
    const Group& group = groups_.back();
    return column_ > group.margin && (group.has_broken_item || !fits(rest, 1));
  }

  void open_group(std::string_view group) {
    const size_t hanging = line_margin_ + continuation_width;
    const bool is_list = group.front() == list_start;
    const bool is_cramped = column_ > alignment_limit;
    const bool is_long = unbroken_width(group, 4 * line_limit) > 4 * line_limit;
    const bool hangs = is_list && column_ > hanging && (is_cramped || is_long) && !fits(group);
    groups_.push_back({hangs || (is_cramped && hanging < column_) ? hanging : column_, is_list});
    if (hangs) break_line();
  }

  void break_line() {
    for (Group& group : groups_) group.has_broken_item = group.is_list && &group != &groups_.back();
    output_ += '\n';
    start_line(groups_.back().margin);
  }

  void start_line(size_t margin) {
    output_.append(margin, ' ');
    line_margin_ = column_ = margin;
  }

  std::string& output_;
  std::vector<Group> groups_;
  size_t line_margin_ = 0;
  size_t column_ = 0;
};

// A backslash at the end would make the next line part of the comment.
std::string_view comment_line(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t\r\\") + 1);
}

}  // namespace

std::string aligned(std::string_view text) { return group_start + std::string(text) + group_end; }

std::string listed(const std::vector<std::string>& items) {
  if (items.empty()) return {};
  std::string text = list_start + items.front();
  for (size_t i = 1; i < items.size(); ++i) text.append({',', soft_space}).append(items[i]);
  return text + group_end;
}

void Writer::line(std::string_view text) { LineBreaker(text_, depth_ * level_width).write(text); }

bool Writer::fits(std::string_view text) const {
  return depth_ * level_width + unbroken_width(aligned(text), line_limit) <= line_limit;
}

void Writer::directive(std::string_view text) { text_.append(text) += '\n'; }

void Writer::comment(std::string_view text) {
  if (trim(text).empty()) return;
  for (const std::string_view whole : split(trim(text), '\n')) {
    const std::string_view part = comment_line(trim(whole));
    const size_t inset = part.starts_with('/') ? 0 : part.starts_with('*') ? 1 : 3;
    if (!part.empty()) text_.append(depth_ * level_width + inset, ' ').append(part);
    text_ += '\n';
  }
}

void Writer::trailing_comment(std::string_view text) {
  if (!text.empty()) text_.insert(text_.size() - 1, "  " + std::string(comment_line(text)));
}

void Writer::blank_line() {
  if (!text_.empty() && !text_.ends_with("\n\n") && !text_.ends_with("{\n")) text_ += '\n';
}

std::string Writer::take() { return std::exchange(text_, {}); }

}  // namespace crosswarp::emit::c
