// string(), and the substitutions of configure_file().
#include <functional>

#include "project/import/cmake/project.hpp"
#include "project/import/regex.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

std::string substitute_variables(Project& project, std::string_view text, bool at_only) {
  std::string result;
  while (!text.empty()) {
    const size_t begin = text[0] == '@' ? 1 : !at_only && text.starts_with("${") ? 2 : 0;
    size_t end = begin;
    while (begin > 0 && end < text.size() && is_name_character(text[end])) ++end;
    if (end > begin && text.substr(end).starts_with(begin == 1 ? '@' : '}')) {
      result += project.get(std::string(text.substr(begin, end - begin)));
      text.remove_prefix(end + 1);
    } else {
      result += text[0];
      text.remove_prefix(1);
    }
  }
  return result;
}

std::string substitute_cmakedefine(Project& project, std::string_view line) {
  const size_t keyword = line.find("cmakedefine");
  const Words words = words_of(line.substr(std::min(keyword, line.size())));
  if (words.size() < 2 || trim(line.substr(0, keyword)) != "#") return std::string(line);
  const bool is_on = project.is_on(words[1]);
  if (words[0] == "cmakedefine01") return "#define " + words[1] + (is_on ? " 1" : " 0");
  return is_on ? replace_all(line, "cmakedefine", "define") : "/* #undef " + words[1] + " */";
}

void regex(const Call& call) {
  Project& project = call.project;
  if (call[1] == "REPLACE") {
    return project.set(call[4],
                       replace_matches(call[2], call[3], join(call.from(5), ""), npos, project.budget()));
  }
  const std::string input = join(call.from(4), "");
  if (call[1] == "MATCH")
    return project.set(call[3],
                       match_and_capture(project, call[2], input) ? project.get("CMAKE_MATCH_0") : "");
  Words found;
  for (const RegexMatch& match : find_matches(call[2], input, npos, project.budget()))
    found.push_back(match.groups[0]);
  project.set(call[3], join_list(found));
}

/// The operations of the form string(OPERATION input [more] result).
std::optional<std::string> transform(const Call& call) {
  const std::string operation = call[0];
  std::string input = call[1];
  if (operation == "TOLOWER") return to_lower(input);
  if (operation == "TOUPPER") return to_upper(input);
  if (operation == "LENGTH") return std::to_string(input.size());
  if (operation == "STRIP") return std::string(trim(input));
  if (operation == "COMPARE")
    return compare(call[2], input == "NOTEQUAL" ? "STREQUAL" : "STR" + input, call[3]) !=
                   (input == "NOTEQUAL")
               ? "1"
               : "0";
  if (operation == "SUBSTRING") {
    const auto begin = static_cast<size_t>(leading_number(call[2]).value_or(0));
    return input.substr(std::min(begin, input.size()),
                        static_cast<size_t>(leading_number(call[3]).value_or(-1)));
  }
  if (operation != "MAKE_C_IDENTIFIER") return std::nullopt;
  std::ranges::replace_if(input, std::not_fn(is_name_character), '_');
  return input;
}

void string(const Call& call) {
  Project& project = call.project;
  const std::string operation = call[0];
  if (operation == "REGEX") {
    regex(call);
  } else if (operation == "APPEND") {
    project.set(call[1], project.get(call[1]) + join(call.from(2), ""));
  } else if (operation == "PREPEND") {
    project.set(call[1], join(call.from(2), "") + project.get(call[1]));
  } else if (operation == "CONCAT") {
    project.set(call[1], join(call.from(2), ""));
  } else if (operation == "JOIN") {
    project.budget().spend(call[1].size() * call.arguments.size());
    project.set(call[2], join(call.from(3), call[1]));
  } else if (operation == "REPLACE") {
    const std::string input = join(call.from(4), "");
    project.budget().spend(call[2].size() * std::ranges::count(input, call[1][0]));
    project.set(call[3], replace_all(input, call[1], call[2]));
  } else if (operation == "FIND") {
    const size_t at = call[4] == "REVERSE" ? call[1].rfind(call[2]) : call[1].find(call[2]);
    project.set(call[3], at == npos ? "-1" : std::to_string(at));
  } else if (operation == "CONFIGURE") {
    project.set(call[2], configure_text(project, call[1], has_word(call.from(3), "@ONLY")));
  } else if (operation == "TIMESTAMP") {
    project.set(call[1], "0");  // A port is the same whenever it is made.
  } else if (const auto result = transform(call)) {
    project.set(call.last(), *result);
  } else if (operation != "ASCII") {
    call.not_followed();
  }
}

}  // namespace

std::string configure_text(Project& project, std::string_view text, bool at_only) {
  Words lines;
  for (const std::string_view line : split(text, '\n')) {
    project.budget().spend(line.size());
    lines.push_back(substitute_variables(project, substitute_cmakedefine(project, line), at_only));
  }
  return join(lines, "\n");
}

Commands string_commands() { return {{"string", string}}; }

}  // namespace crosswarp::project::importer::cmake
