#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crosswarp::project {

/// Builds the text of a CMake file. Whatever an argument holds, CMake reads it back as that text.
class CMakeWriter {
 public:
  void comment(std::string_view text);
  void blank_line() { text_ += '\n'; }

  /// `name(head... items...)`, with an item on each line if they do not fit on one.
  void command(std::string_view name, const std::vector<std::string>& head,
               const std::vector<std::string>& items = {});

  /// Like `command`, but writes nothing if there are no items.
  void command_if_any(std::string_view name, const std::vector<std::string>& head,
                      const std::vector<std::string>& items);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

/// A name that CMake takes for a target, as near to the given one as it allows.
std::string cmake_target_name(std::string_view name);

}  // namespace crosswarp::project
