#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/diagnostic.hpp"

namespace crosswarp::report {

/// A file's lines, as diagnostics count them, and in UTF-8 however they were saved.
class SourceText {
 public:
  explicit SourceText(std::string text);
  /// Has no lines if the file is not readable text: a diagnostic may be about just that.
  static SourceText read(const std::filesystem::path& file);

  [[nodiscard]] size_t line_count() const { return starts_.size(); }
  /// From 1, and without its end. Empty if there is no such line.
  [[nodiscard]] std::string line(size_t number) const;
  /// The part of its line that comes before the diagnostic's column.
  [[nodiscard]] std::string before(const Diagnostic& diagnostic) const;

 private:
  [[nodiscard]] std::string_view bytes_of(size_t number) const;

  std::string text_;
  std::vector<size_t> starts_;
};

}  // namespace crosswarp::report
