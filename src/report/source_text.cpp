#include "report/source_text.hpp"

#include <algorithm>

#include "support/encoding.hpp"
#include "support/saved_text.hpp"

namespace crosswarp::report {

SourceText::SourceText(std::string text) : text_(std::move(text)) {
  for (size_t start = text_.starts_with(utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0;
       start < text_.size();) {
    starts_.push_back(start);
    start = std::min(text_.find('\n', start), text_.size()) + 1;
  }
}

SourceText SourceText::read(const std::filesystem::path& file) {
  try {
    return SourceText(read_source(file).text);
  } catch (const Error&) {
    return SourceText("");
  }
}

std::string SourceText::line(size_t number) const { return to_utf8(bytes_of(number)); }

std::string_view SourceText::bytes_of(size_t number) const {
  if (number == 0 || number > starts_.size()) return {};
  std::string_view rest = std::string_view(text_).substr(starts_[number - 1]);
  rest = rest.substr(0, rest.find('\n'));
  return rest.substr(0, rest.size() - (rest.ends_with('\r') ? 1 : 0));
}

std::string SourceText::before(const Diagnostic& diagnostic) const {
  const size_t first = 1 + (diagnostic.line == 1 && !starts_.empty() ? starts_.front() : 0);
  return to_utf8(bytes_of(diagnostic.line).substr(0, std::max<size_t>(diagnostic.column, first) - first));
}

}  // namespace crosswarp::report
