#include "rewrite/lines.hpp"

#include <algorithm>

namespace crosswarp::rewrite {

std::string line_break_at(const frontend::TokenFile& tokens, unsigned offset) {
  return std::string("\n").append(tokens.indentation(offset));
}

unsigned after_comment(const frontend::TokenFile& tokens, unsigned offset) {
  const std::string& text = tokens.text();
  const size_t next = std::min(text.find_first_not_of(" \t", offset), text.size());
  return text.compare(next, 2, "//") == 0 ? std::min(text.find('\n', next), text.size()) : offset;
}

unsigned after_line(const frontend::TokenFile& tokens, unsigned offset) {
  const std::string& text = tokens.text();
  size_t at = offset;
  while (at < text.size() && text[at] != '\n' && text.compare(at, 2, "//") != 0)
    at = text.compare(at, 2, "/*") == 0 ? std::min(text.find("*/", at + 2), text.size()) + 2 : at + 1;
  return std::min(text.find('\n', at), text.size() - 1) + 1;
}

}  // namespace crosswarp::rewrite
