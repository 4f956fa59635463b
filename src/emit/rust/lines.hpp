#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crosswarp::emit::rust {

/// Indents lines. Breaking long ones is left to rustfmt.
class Lines {
 public:
  void line(std::string_view text);
  /// `head {`, and a level more.
  void open(std::string_view head);
  /// `} head {`
  void reopen(std::string_view head);
  void close(std::string_view end = "}");
  /// One at most, and none at the start of a block.
  void blank_line();

  /// The user's comment, with its // or /* */, as lines that start with `marker`.
  void comment(std::string_view text, std::string_view marker = "//");
  /// Adds it to the last line, or puts it below one that opens a block.
  void trailing_comment(std::string_view text);

  [[nodiscard]] size_t count() const { return lines_.size(); }
  void prefix_line(size_t index, std::string_view prefix);
  /// Removes the lines from `first` on, and returns them as one.
  std::string take_joined(size_t first);
  std::string take();

 private:
  std::vector<std::string> lines_;
  size_t depth_ = 0;
};

}  // namespace crosswarp::emit::rust
