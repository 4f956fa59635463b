#pragma once

#include <regex.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace crosswarp::verify {

/// POSIX's extended regular expressions, with \d, \s and \w. The C library matches them, since std::regex
/// overflows the stack on a long line.
class Patterns {
 public:
  Patterns() = default;
  /// Throws Error for one that is malformed.
  explicit Patterns(const std::vector<std::string>& patterns);

  /// Whether any of them matches a part of the line.
  [[nodiscard]] bool match(std::string_view line) const;

 private:
  std::vector<std::shared_ptr<regex_t>> compiled_;
};

/// A pattern for each whole line that printf makes of this format. Lines without a word are left out: bare
/// values may be anyone's, and their order is all that tells them apart.
std::vector<std::string> patterns_for_format(std::string_view format);

}  // namespace crosswarp::verify
