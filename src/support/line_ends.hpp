#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace crosswarp {

/// How the lines of a file ended, so that all other code can take them to end in LF.
class LineEnds {
 public:
  /// Ends every line of the text in LF, the last too, and returns what they were.
  static LineEnds normalize(std::string& text);

  /// Whether `normalize` changed nothing.
  [[nodiscard]] bool is_plain() const { return ends_.empty() && has_last_; }

  /// The end that most lines have.
  [[nodiscard]] std::string_view usual() const { return spellings[usual_]; }

  /// What `edit` makes of the normalized text, with the old ends on the old lines and the usual one on new
  /// lines. `edit` must go by offsets alone: it gets a text of the same length with other line ends.
  [[nodiscard]] std::string restore(std::string normalized,
                                    const std::function<std::string(std::string_view)>& edit) const;

 private:
  enum End : std::uint8_t { lf, crlf, cr };
  static constexpr std::array<std::string_view, 3> spellings = {"\n", "\r\n", "\r"};

  std::vector<End> ends_;  ///< Of each line; empty if all are LF.
  End usual_ = lf;
  bool has_last_ = true;
};

}  // namespace crosswarp
