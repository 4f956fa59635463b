#include "migrate/saved_form.hpp"

#include "support/text.hpp"

namespace crosswarp::migrate {

std::string as_saved(const Analysis& analysis, const rewrite::FileRewrite& file, std::string finished) {
  const auto ends = analysis.line_ends.find(file.source.path);
  if (ends == analysis.line_ends.end()) return finished;
  return ends->second.restore(file.tokens.text(),
                              [&](std::string_view text) { return file.edits.apply(text).text; });
}

void match_line_ends(const Analysis& analysis, Port& port) {
  for (const auto& [source, name] : port.outputs) {
    const auto ends = analysis.line_ends.find(source);
    const auto file = port.tree.find(name);
    if (ends == analysis.line_ends.end() || ends->second.usual() != "\r\n" || file == port.tree.end())
      continue;
    std::string* text = std::get_if<std::string>(&file->second);
    if (text != nullptr && !contains(*text, "\r")) *text = replace_all(*text, "\n", "\r\n");
  }
}

}  // namespace crosswarp::migrate
