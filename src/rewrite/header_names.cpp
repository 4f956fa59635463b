#include "rewrite/header_names.hpp"

namespace crosswarp::rewrite {

std::vector<HeaderName> find_header_names(const frontend::TokenFile& tokens) {
  std::vector<HeaderName> names;
  const auto read = [&](size_t index, const frontend::Directive& directive) {
    const bool is_angled = tokens[index] == "<";
    if (index >= directive.end || (!is_angled && !tokens[index].text.starts_with('"'))) return;
    const unsigned begin = tokens[index].offset;
    const size_t last = tokens.text().find_first_of(is_angled ? ">\n" : "\"\n", begin + 1);
    if (last == std::string::npos || tokens.text()[last] == '\n') return;
    names.push_back({.name = tokens.text().substr(begin + 1, last - begin - 1),
                     .is_angled = is_angled,
                     .span = {begin, static_cast<unsigned>(last + 1)},
                     .token = index,
                     .directive = &directive});
  };
  for (const frontend::Directive& directive : tokens.directives()) {
    if (directive.name == "include") read(directive.body, directive);
    for (size_t i = directive.body; i < directive.end; ++i) {
      if (tokens[i] == "__has_include" && tokens[i + 1] == "(") read(i + 2, directive);
    }
  }
  return names;
}

}  // namespace crosswarp::rewrite
