#include "report/page_template.hpp"

#include <fmt/format.h>

#include "support/error.hpp"
#include "support/files.hpp"

namespace crosswarp::report {
namespace {

/// The files that a template includes, each read once.
struct Parts {
  fs::path folder;
  std::map<std::string, std::string> texts;
};

void append_escaped(std::string& out, std::string_view text) {
  for (const char c : text) {
    switch (c) {
      case '&':
        out += "&amp;";
        break;
      case '<':
        out += "&lt;";
        break;
      case '>':
        out += "&gt;";
        break;
      case '"':
        out += "&quot;";
        break;
      default:
        out += c;
    }
  }
}

/// Takes the text up to the mark, and the mark, off the pattern.
std::string_view take_until(std::string_view& pattern, std::string_view mark) {
  const size_t at = pattern.find(mark);
  if (at == std::string_view::npos) throw Error(fmt::format("the template of the report lacks a '{}'", mark));
  const std::string_view text = pattern.substr(0, at);
  pattern.remove_prefix(at + mark.size());
  return text;
}

void append_filled(std::string& out, std::string_view pattern, const Fields& fields, Parts& parts) {
  while (pattern.find("{{") != std::string_view::npos) {
    out += take_until(pattern, "{{");
    const std::string tag(take_until(pattern, "}}"));
    if (tag.starts_with('>')) {
      const auto [part, is_new] = parts.texts.try_emplace(tag);
      if (is_new) part->second = read_file(parts.folder / tag.substr(1));
      append_filled(out, part->second, fields, parts);
    } else if (tag.starts_with('#')) {
      const std::string_view body = take_until(pattern, "{{/" + tag.substr(1) + "}}");
      for (const Fields& item : fields.lists.at(tag.substr(1))) append_filled(out, body, item, parts);
    } else {
      append_escaped(out, fields.texts.at(tag));
    }
  }
  out += pattern;
}

}  // namespace

std::string fill_template(const fs::path& file, const Fields& fields) {
  std::string out;
  Parts parts{file.parent_path()};
  append_filled(out, read_file(file), fields, parts);
  return out;
}

}  // namespace crosswarp::report
