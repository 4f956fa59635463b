// file(), paths, configure_file() and execute_process(). What they write stays in memory.
#include "project/import/cmake/project.hpp"
#include "project/import/paths.hpp"
#include "project/import/regex.hpp"
#include "project/import/shell/utilities.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

Words glob_recursively(Project& project, const fs::path& pattern) {
  Words found;
  for (const std::string& folder : expand_wildcard("/", pattern.parent_path().native(), project.budget())) {
    for (const fs::path& file : list_tree(folder, project.budget())) {
      // An earlier configuration leaves its compiler tests there.
      if (contains(file.native(), "/CMakeFiles/")) continue;
      if (matches_wildcard(pattern.filename(), file.filename()) && is_file(file)) found.push_back(file);
    }
  }
  return found;
}

void glob(const Call& call) {
  Project& project = call.project;
  std::string base;
  Words found;
  for (size_t i = 2; i < call.arguments.size(); ++i) {
    if (call[i] == "RELATIVE") {
      base = project.source_path(call[++i]);
    } else if (call[i] == "LIST_DIRECTORIES") {
      ++i;
    } else if (!is_one_of(call[i], {"CONFIGURE_DEPENDS", "FOLLOW_SYMLINKS"})) {
      const fs::path pattern = project.source_path(call[i]);
      append(found, call[0] == "GLOB" ? expand_wildcard("/", pattern.native(), project.budget())
                                      : glob_recursively(project, pattern));
    }
  }
  std::ranges::sort(found);
  for (std::string& path : found) {
    if (!base.empty()) path = fs::path(path).lexically_relative(base);
  }
  project.set(call[1], join_list(without_repeats(found)));
}

void read_lines(const Call& call) {
  const std::string pattern = Keywords(call.from(3), {"REGEX"}).first("REGEX");
  const std::string text = call.project.read(call.project.source_path(call[1])).value_or("");
  Words lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.empty() && !find_matches(pattern, std::string(line), 1, call.project.budget()).empty())
      lines.emplace_back(line);
  }
  call.project.set(call[2], join_list(lines));
}

void write(Project& project, const fs::path& file, std::string text) {
  // What is already there, from an earlier configuration, is the user's own.
  const bool is_in_sources = !is_within(file, project.directories.front().binary);
  if (!is_in_sources || !is_file(file)) project.graph.generate(file, std::move(text));
}

void file(const Call& call) {
  Project& project = call.project;
  const std::string operation = call[0];
  const fs::path path = project.source_path(call[1]);
  if (operation == "GLOB" || operation == "GLOB_RECURSE") {
    glob(call);
  } else if (operation == "READ") {
    project.set(call[2], project.read(path).value_or(""));
  } else if (operation == "STRINGS") {
    read_lines(call);
  } else if (operation == "WRITE" || operation == "APPEND") {
    write(project, path,
          (operation == "APPEND" ? project.read(path).value_or("") : "") + join(call.from(2), ""));
  } else if (operation == "CONFIGURE" && call[3] == "CONTENT") {
    write(project, resolve(project.directory->binary, call[2]),
          configure_text(project, call[4], has_word(call.from(5), "@ONLY")));
  } else if (operation == "RELATIVE_PATH") {
    project.set(call[1], project.source_path(call[3]).lexically_relative(project.source_path(call[2])));
  } else if (operation == "REAL_PATH") {
    project.set(call[2], path);
  } else if (operation == "TO_CMAKE_PATH" || operation == "TO_NATIVE_PATH") {
    project.set(call[2], call[1]);
  } else if (!is_one_of(operation, {"COPY", "COPY_FILE", "INSTALL", "MAKE_DIRECTORY", "REMOVE",
                                    "REMOVE_RECURSE", "TOUCH", "CREATE_LINK", "CHMOD"})) {
    call.not_followed();
  }
}

void configure_file(const Call& call) {
  Project& project = call.project;
  const fs::path source = project.source_path(call[0]);
  const std::optional<std::string> text = project.read(source);
  if (!text) return project.doubt("the template '" + call[0] + "' does not exist");
  fs::path target = resolve(project.directory->binary, call[1]);
  if (target == project.directory->binary || call[1].ends_with('/')) target /= source.filename();
  write(project, target,
        has_word(call.arguments, "COPYONLY")
            ? *text
            : configure_text(project, *text, has_word(call.arguments, "@ONLY")));
}

void aux_source_directory(const Call& call) {
  Words sources = split_list(call.project.get(call[1]));
  for (const fs::path& file : list_folder(call.project.source_path(call[0]))) {
    call.project.budget().spend(Budget::file_cost);
    if (language_of(file)) sources.push_back(call[0] / file.filename());
  }
  call.project.set(call[1], join_list(sources));
}

/// By the names of both get_filename_component() and cmake_path(GET).
std::optional<std::string> path_part(const fs::path& path, std::string_view part) {
  std::string name = path.filename();
  const size_t dot = std::min(name.find('.', 1), name.size());
  if (is_one_of(part, {"DIRECTORY", "PATH", "PARENT_PATH"})) return path.parent_path();
  if (is_one_of(part, {"NAME", "FILENAME"})) return name;
  if (is_one_of(part, {"NAME_WE", "STEM"})) return name.substr(0, dot);
  if (is_one_of(part, {"EXT", "EXTENSION"})) return name.substr(dot);
  if (is_one_of(part, {"NAME_WLE", "STEM LAST_ONLY"})) return path.stem();
  if (is_one_of(part, {"LAST_EXT", "EXTENSION LAST_ONLY"})) return path.extension();
  return std::nullopt;
}

void get_filename_component(const Call& call) {
  const fs::path base = call.project.source_path(call[3] == "BASE_DIR" ? call[4] : "");
  call.project.set(call[0], path_part(call[1], call[2]).value_or(resolve(base, call[1])));
}

void cmake_path(const Call& call) {
  Project& project = call.project;
  const Keywords keywords(call.from(2), {"OUTPUT_VARIABLE", "BASE_DIRECTORY", "NORMALIZE", "LAST_ONLY"});
  const fs::path base = project.source_path(keywords.first("BASE_DIRECTORY"));
  const std::string operation = call[0];
  fs::path path = project.get(call[1]);
  if (operation == "GET")
    return project.set(
        call.last(), path_part(path, call[2] + (keywords.has("LAST_ONLY") ? " LAST_ONLY" : "")).value_or(""));
  if (operation == "SET") {
    path = call.last();
  } else if (operation == "APPEND") {
    for (const std::string& part : keywords.all("")) path /= part;
  } else if (operation == "ABSOLUTE_PATH") {
    path = resolve(base, path.native());
  } else if (operation == "RELATIVE_PATH") {
    path = path.lexically_relative(base);
  } else if (operation == "NORMAL_PATH") {
    path = path.lexically_normal();
  } else if (operation == "REPLACE_EXTENSION" || operation == "REMOVE_EXTENSION") {
    path.replace_extension(keywords.first("") + keywords.first("LAST_ONLY"));
  } else {
    return call.not_followed();
  }
  project.set(keywords.has("OUTPUT_VARIABLE") ? keywords.first("OUTPUT_VARIABLE") : call[1], path);
}

void execute_process(const Call& call) {
  Project& project = call.project;
  const Keywords keywords(
      call.arguments, {"COMMAND", "WORKING_DIRECTORY", "TIMEOUT", "RESULT_VARIABLE", "OUTPUT_VARIABLE",
                       "ERROR_VARIABLE", "OUTPUT_QUIET", "ERROR_QUIET", "OUTPUT_STRIP_TRAILING_WHITESPACE"});
  const Words command = keywords.all("COMMAND");
  if (command.empty()) return;
  const auto outcome =
      shell::answer(command, "", project.source_path(keywords.first("WORKING_DIRECTORY")), project.budget());
  project.set(keywords.first("RESULT_VARIABLE"), outcome && outcome->succeeded ? "0" : "1");
  project.set(keywords.first("OUTPUT_VARIABLE"), outcome ? std::string(trim(outcome->output)) : "");
  if (!outcome && keywords.has("OUTPUT_VARIABLE")) {
    project.doubt("'" + command[0] + "' was not run, so " + keywords.first("OUTPUT_VARIABLE") + " is empty");
  }
}

}  // namespace

Commands file_commands() {
  return {{"file", file},
          {"configure_file", configure_file},
          {"aux_source_directory", aux_source_directory},
          {"get_filename_component", get_filename_component},
          {"cmake_path", cmake_path},
          {"execute_process", execute_process}};
}

}  // namespace crosswarp::project::importer::cmake
