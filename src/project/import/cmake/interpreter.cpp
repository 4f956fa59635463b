// Control flow, functions and macros, include() and add_subdirectory().
#include <utility>

#include "project/import/cmake/project.hpp"
#include "project/import/paths.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

enum class Flow : std::uint8_t { onward, next_iteration, leave_loop, leave_function };

Flow run_block(Project& project, const std::vector<Statement>& statements);

Words arguments_of(Project& project, const Statement& statement) {
  Words words;
  for (Value& value : expand_arguments(project, statement.arguments)) words.push_back(std::move(value.text));
  return words;
}

Flow run_if(Project& project, const Statement& statement) {
  if (holds(project, expand_arguments(project, statement.arguments)))
    return run_block(project, statement.body);
  for (const Statement& branch : statement.branches) {
    if (branch.name == "else" || holds(project, expand_arguments(project, branch.arguments)))
      return run_block(project, branch.body);
  }
  return Flow::onward;
}

Words range(Project& project, WordSpan bounds) {
  const auto number = [&](size_t index, std::int64_t otherwise) {
    return std::clamp<std::int64_t>(leading_number(word_at(bounds, index)).value_or(otherwise), INT32_MIN,
                                    INT32_MAX);
  };
  const std::int64_t stop = number(bounds.size() > 1 ? 1 : 0, 0);
  Words items;
  for (std::int64_t i = bounds.size() > 1 ? number(0, 0) : 0; i <= stop;
       i += std::max<std::int64_t>(number(2, 1), 1)) {
    project.budget().spend(Budget::file_cost);
    items.push_back(std::to_string(i));
  }
  return items;
}

/// Each variable of a foreach(), with the values that it takes.
std::map<std::string, Words> loop_values(Project& project, const Words& arguments) {
  const std::string name = word_at(arguments, 0);
  if (word_at(arguments, 1) == "RANGE") return {{name, range(project, words_from(arguments, 2))}};
  if (word_at(arguments, 1) != "IN" && !has_word(arguments, "ZIP_LISTS")) {
    const WordSpan items = words_from(arguments, 1);
    return {{name, Words(items.begin(), items.end())}};
  }
  const Keywords keywords(arguments, {"IN", "LISTS", "ITEMS", "ZIP_LISTS"});
  std::map<std::string, Words> values;
  const Words names = keywords.all("");
  const Words zipped = keywords.all("ZIP_LISTS");
  for (size_t i = 0; i < zipped.size(); ++i) {
    values[names.size() > 1 ? word_at(names, i) : name + "_" + std::to_string(i)] =
        split_list(project.get(zipped[i]));
  }
  for (const std::string& list : keywords.all("LISTS")) append(values[name], split_list(project.get(list)));
  if (keywords.has("ITEMS")) append(values[name], keywords.all("ITEMS"));
  return values;
}

Flow run_foreach(Project& project, const Statement& statement) {
  const std::map<std::string, Words> values = loop_values(project, arguments_of(project, statement));
  size_t count = 0;
  Properties before;
  for (const auto& [name, items] : values) {
    count = std::max(count, items.size());
    before[name] = project.get(name);
  }
  Flow flow = Flow::onward;
  for (size_t i = 0; i < count && flow < Flow::leave_loop; ++i) {
    for (const auto& [name, items] : values) project.set(name, word_at(items, i));
    flow = run_block(project, statement.body);
  }
  for (const auto& [name, value] : before)
    project.variables.set(name, value.empty() ? std::nullopt : std::optional(value));
  return flow == Flow::leave_function ? flow : Flow::onward;
}

Flow run_while(Project& project, const Statement& statement) {
  Flow flow = Flow::onward;
  while (flow < Flow::leave_loop && holds(project, expand_arguments(project, statement.arguments)))
    flow = run_block(project, statement.body);
  return flow == Flow::leave_function ? flow : Flow::onward;
}

void propagate(Project& project, const Words& arguments) {
  for (const std::string& name : Keywords(arguments, {"PROPAGATE"}).all("PROPAGATE"))
    project.variables.set_in_parent(name, project.get(name));
}

Flow run_scope_block(Project& project, const Statement& statement) {
  const Words arguments = arguments_of(project, statement);
  if (has_word(arguments, "SCOPE_FOR") && !has_word(arguments, "VARIABLES"))
    return run_block(project, statement.body);
  project.variables.push_scope();
  const Flow flow = run_block(project, statement.body);
  propagate(project, arguments);
  project.variables.pop_scope();
  return flow;
}

Flow call(Project& project, const Function& function, const Words& arguments) {
  Properties bound = {{"ARGC", std::to_string(arguments.size())},
                      {"ARGV", join_list(arguments)},
                      {"ARGN", join_list(words_from(arguments, function.parameters.size()))}};
  for (size_t i = 0; i < arguments.size(); ++i) bound["ARGV" + std::to_string(i)] = arguments[i];
  for (size_t i = 0; i < function.parameters.size(); ++i)
    bound[function.parameters[i]] = word_at(arguments, i);

  const bool is_macro = function.definition->name == "macro";
  project.budget().spend(bound.size() * Budget::file_cost / 4);
  Properties outer_arguments = std::exchange(project.macro_arguments, is_macro ? bound : Properties());
  const Place outer_place = std::exchange(project.place, {function.file});
  if (!is_macro) {
    project.variables.push_scope();
    for (const auto& [name, value] : bound) project.set(name, value);
    project.set("CMAKE_CURRENT_FUNCTION_LIST_DIR", function.file.parent_path());
  }
  const Flow flow = run_block(project, function.definition->body);
  if (!is_macro) project.variables.pop_scope();
  project.place = outer_place;
  project.macro_arguments = std::move(outer_arguments);
  return is_macro ? flow : Flow::onward;
}

Flow run_statement(Project& project, const Statement& statement) {
  const std::string& name = statement.name;
  project.place.line = statement.line;
  if (name == "if") return run_if(project, statement);
  if (name == "foreach") return run_foreach(project, statement);
  if (name == "while") return run_while(project, statement);
  if (name == "block") return run_scope_block(project, statement);
  if (name == "break") return Flow::leave_loop;
  if (name == "continue") return Flow::next_iteration;

  const Words arguments = arguments_of(project, statement);
  if (name == "return") {
    propagate(project, arguments);
    return Flow::leave_function;
  }
  if (name == "function" || name == "macro") {
    const WordSpan parameters = words_from(arguments, 1);
    const std::string defined = to_lower(word_at(arguments, 0));
    project.functions[defined] = {Words(parameters.begin(), parameters.end()), &statement,
                                  project.place.file};
  } else if (const auto function = project.functions.find(name); function != project.functions.end()) {
    // A copy, since a function may define itself anew.
    return call(project, Function(function->second), arguments);
  } else {
    run_command(project, name, arguments);
  }
  return Flow::onward;
}

Flow run_block(Project& project, const std::vector<Statement>& statements) {
  const Budget::Level level(project.budget());
  for (const Statement& statement : statements) {
    project.budget().spend(Budget::file_cost / 4);
    if (const Flow flow = run_statement(project, statement); flow != Flow::onward) return flow;
  }
  return Flow::onward;
}

void include(const Call& call) {
  Project& project = call.project;
  const bool is_module = !contains(call[0], "/") && !contains(call[0], ".");
  std::vector<fs::path> candidates;
  for (const std::string& folder : split_list(project.get("CMAKE_MODULE_PATH"))) {
    candidates.push_back(resolve(project.source_path(folder), call[0] + ".cmake"));
  }
  candidates.push_back(project.source_path(call[0]));
  for (const fs::path& file : candidates) {
    if (project.read(file)) return run_file(project, file);
  }
  if (call[0] == "CTest") run_command(project, "option", {"BUILD_TESTING", "", "ON"});
  if (is_module && call[0].starts_with("Find")) run_command(project, "find_package", {call[0].substr(4)});
  // Any other module is taken to be one of CMake's own.
  if (!is_module && !has_word(call.arguments, "OPTIONAL"))
    project.doubt("the included file '" + call[0] + "' does not exist");
}

void add_subdirectory(const Call& call) {
  const Directory& parent = *call.project.directory;
  const bool excluded = has_word(call.arguments, "EXCLUDE_FROM_ALL");
  const fs::path source = call.project.source_path(call[0]);
  if (!is_file(source / "CMakeLists.txt"))
    return call.project.doubt("the folder '" + call[0] + "' has no CMakeLists.txt");
  const bool names_binary = !is_one_of(call[1], {"", "EXCLUDE_FROM_ALL", "SYSTEM"});
  const fs::path binary = names_binary ? fs::path(call[1]) : source.lexically_proximate(parent.source);
  run_directory(call.project, {.source = source,
                               .binary = normal_path(parent.binary / binary),
                               .properties = parent.properties,
                               .excluded_from_all = parent.excluded_from_all || excluded});
}

void include_guard(const Call& call) {
  call.project.global_properties["guard:" + call.project.place.file.string()] = "1";
}

void message(const Call& call) {
  if (call[0] != "FATAL_ERROR") return;
  call.project.doubt("CMake would stop here, and the rest was read as if it had not: " +
                     join(words_of(join(call.from(1), ""))));
}

void cmake_language(const Call& call) {
  if (call[0] != "CALL") return call.not_followed();
  Statement statement{.name = to_lower(call[1]), .line = call.project.place.line};
  for (const std::string& word : call.from(2)) statement.arguments.push_back({word, Argument::Kind::bracket});
  const Budget::Level level(call.project.budget());
  if (!is_one_of(statement.name, {"function", "macro"})) run_statement(call.project, statement);
}

const Commands& built_in_commands() {
  static const Commands commands = [] {
    Commands all = {{"include", include},
                    {"add_subdirectory", add_subdirectory},
                    {"include_guard", include_guard},
                    {"message", message},
                    {"cmake_language", cmake_language}};
    for (const auto table :
         {variable_commands, string_commands, file_commands, target_commands, package_commands})
      all.merge(table());
    return all;
  }();
  return commands;
}

/// Commands that cannot change what is compiled, or how.
bool is_irrelevant(std::string_view name) {
  return is_one_of(name, {"cmake_minimum_required",
                          "cmake_policy",
                          "enable_language",
                          "enable_testing",
                          "add_test",
                          "set_tests_properties",
                          "install",
                          "export",
                          "add_dependencies",
                          "mark_as_advanced",
                          "source_group",
                          "link_directories",
                          "target_link_directories",
                          "define_property",
                          "check_language",
                          "feature_summary",
                          "add_feature_info",
                          "set_package_properties",
                          "configure_package_config_file",
                          "write_basic_package_version_file",
                          "site_name",
                          "include_regular_expression",
                          "variable_watch",
                          "make_directory",
                          "doxygen_add_docs",
                          "cmake_host_system_information",
                          "check_ipo_supported",
                          "cuda_build_clean_target",
                          "cmake_push_check_state",
                          "cmake_pop_check_state",
                          "cmake_reset_check_state",
                          "target_precompile_headers",
                          "thrust_create_target",
                          "fetchcontent_declare",
                          "fetchcontent_getproperties"}) ||
         starts_with_any(name, {"cpack_", "gtest_", "cmake_print_"});
}

}  // namespace

bool is_built_in(const std::string& name) {
  return built_in_commands().contains(name) || is_irrelevant(name);
}

void run_command(Project& project, const std::string& name, const Words& arguments) {
  if (const auto found = built_in_commands().find(name); found != built_in_commands().end()) {
    found->second({project, name, arguments});
  } else if (!is_irrelevant(name)) {
    project.incomplete = true;
    project.doubt("the command '" + name + "' is not known, and was passed over");
  }
}

void run_file(Project& project, const fs::path& file) {
  if (project.global_properties.contains("guard:" + file.string())) return;
  const auto [parsed, is_new] = project.files.try_emplace(file);
  try {
    if (is_new) parsed->second = parse(project.read(file).value_or(""), project.budget());
  } catch (const NotUnderstood& cause) {
    throw NotUnderstood("in '" + file.string() + "', " + cause.what());
  }
  const auto set_list_file = [&](const fs::path& path) {
    project.set("CMAKE_CURRENT_LIST_FILE", path);
    project.set("CMAKE_CURRENT_LIST_DIR", path.parent_path());
  };
  const std::string outer_file = project.get("CMAKE_CURRENT_LIST_FILE");
  const Place outer_place = std::exchange(project.place, {file});
  Properties outer_arguments = std::exchange(project.macro_arguments, {});
  set_list_file(file);
  run_block(project, parsed->second);
  set_list_file(outer_file);
  project.macro_arguments = std::move(outer_arguments);
  project.place = outer_place;
}

void run_directory(Project& project, Directory directory) {
  for (const auto& [name, value] : directory.properties) project.budget().spend(value.size());
  Directory* const outer =
      std::exchange(project.directory, &project.directories.emplace_back(std::move(directory)));
  project.variables.push_scope();
  project.set("CMAKE_CURRENT_SOURCE_DIR", project.directory->source);
  project.set("CMAKE_CURRENT_BINARY_DIR", project.directory->binary);
  run_file(project, project.directory->source / "CMakeLists.txt");
  for (const std::string& name : setting_names(project.get("CMAKE_BUILD_TYPE")))
    project.directory->settings[name] = project.get(name);
  project.variables.pop_scope();
  project.directory = outer;
}

}  // namespace crosswarp::project::importer::cmake
