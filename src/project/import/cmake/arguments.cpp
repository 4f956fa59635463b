// Replaces escapes and variable references in a command's arguments.
#include "project/import/cmake/project.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

std::string unescape(char c) {
  switch (c) {
    case 'n':
      return "\n";
    case 't':
      return "\t";
    case 'r':
      return "\r";
    case ';':
      return "\\;";
    case '\n':
      return "";
    default:
      return {c};
  }
}

std::string look_up(Project& project, std::string_view opening, const std::string& name) {
  if (opening == "$ENV{") return property(project.variables.environment, name);
  if (opening == "$CACHE{") return property(project.variables.cache, name);
  if (project.macro_arguments.contains(name)) return project.macro_arguments[name];
  return project.get(name);
}

std::string expand_text(Project& project, std::string_view text) {
  struct Open {
    std::string_view opening;
    std::string text;
  };
  std::vector<Open> open(1);
  project.budget().spend(text.size());
  while (!text.empty()) {
    size_t size = 1;
    if (text[0] == '\\' && text.size() > 1) {
      open.back().text += unescape(text[size++]);
    } else if (text[0] == '$' && starts_with_any(text, {"${", "$ENV{", "$CACHE{"})) {
      size = text.find('{') + 1;
      open.push_back({text.substr(0, size)});
    } else if (text[0] == '}' && open.size() > 1) {
      const std::string value = look_up(project, open.back().opening, open.back().text);
      project.budget().spend_on_value(value.size());
      open.pop_back();
      open.back().text += value;
    } else {
      open.back().text += text[0];
    }
    text.remove_prefix(size);
  }
  return open.front().text;
}

}  // namespace

std::vector<Value> expand_arguments(Project& project, const std::vector<Argument>& arguments) {
  std::vector<Value> values;
  for (const auto& [text, kind] : arguments) {
    if (kind == Argument::Kind::unquoted) {
      for (std::string& item : split_list(expand_text(project, text))) {
        project.budget().spend();
        values.push_back({std::move(item)});
      }
    } else {
      project.budget().spend(text.size());
      values.push_back({kind == Argument::Kind::quoted ? expand_text(project, text) : text, true});
    }
  }
  return values;
}

}  // namespace crosswarp::project::importer::cmake
