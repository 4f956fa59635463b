#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crosswarp::emit::c {

/// In a line given to `Writer`: a space where the line may be broken.
inline constexpr char soft_space = '\x01';

/// Text whose broken lines start under its first character.
std::string aligned(std::string_view text);
/// The items with commas between them. If they are long, they start on a line of their own.
std::string listed(const std::vector<std::string>& items);

/// Indents lines, and breaks long ones.
class Writer {
 public:
  void line(std::string_view text);
  /// Whether `line` would leave it whole.
  [[nodiscard]] bool fits(std::string_view text) const;
  /// At the margin, and never broken.
  void directive(std::string_view text);
  /// Lines of the user's, with their // or /* */.
  void comment(std::string_view text);
  /// Adds it to the last line.
  void trailing_comment(std::string_view text);
  /// One at most, and none at the start of a block.
  void blank_line();

  void indent() { ++depth_; }
  void outdent() { --depth_; }

  /// What was written since the last call.
  std::string take();

 private:
  std::string text_;
  size_t depth_ = 0;
};

}  // namespace crosswarp::emit::c
