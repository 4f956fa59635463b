#include "report/source_text.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/files.hpp"

namespace crosswarp::report {
namespace {

constexpr std::uintmax_t largest_text = std::uintmax_t{64} << 20;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

}  // namespace

SourceText::SourceText(std::string text) : text_(std::move(text)) {
  for (size_t start = text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
       start < text_.size();) {
    starts_.push_back(start);
    start = std::min(text_.find('\n', start), text_.size()) + 1;
  }
}

SourceText SourceText::read(const fs::path& file) {
  if (std::error_code error; fs::file_size(file, error) > largest_text) return SourceText("");
  try {
    std::string text = read_file(file);
    return SourceText(text.find('\0') == std::string::npos ? std::move(text) : "");
  } catch (const Error&) {
    return SourceText("");
  }
}

std::string_view SourceText::line(size_t number) const {
  if (number == 0 || number > starts_.size()) return {};
  std::string_view rest = std::string_view(text_).substr(starts_[number - 1]);
  rest = rest.substr(0, rest.find('\n'));
  return rest.substr(0, rest.size() - (rest.ends_with('\r') ? 1 : 0));
}

std::string_view SourceText::before(const Diagnostic& diagnostic) const {
  const size_t first = 1 + (diagnostic.line == 1 && !starts_.empty() ? starts_.front() : 0);
  return line(diagnostic.line).substr(0, std::max<size_t>(diagnostic.column, first) - first);
}

}  // namespace crosswarp::report
