#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "project/import/build_graph.hpp"
#include "project/import/cmake/syntax.hpp"
#include "project/import/cmake/values.hpp"

/// An evaluator of the CMake language that runs nothing.
namespace crosswarp::project::importer::cmake {

using Properties = std::map<std::string, std::string>;

inline std::string property(const Properties& properties, const std::string& name) {
  const auto found = properties.find(name);
  return found != properties.end() ? found->second : "";
}

struct Directory {
  fs::path source;
  fs::path binary;
  Properties properties;
  Properties settings;  ///< The variables that decide how its targets are compiled, as they were at its end.
  bool excluded_from_all = false;
};

struct Target {
  std::string name;
  std::string type;  ///< As CMake's TYPE property: EXECUTABLE, STATIC_LIBRARY, UTILITY and so on.
  Directory* directory = nullptr;
  Place place;
  Properties properties;
  bool imported = false;
};

struct CustomCommand {
  Words words;
  fs::path folder;
  Place place;
  bool optional = false;
};

struct Function {
  Words parameters;
  const Statement* definition = nullptr;
  fs::path file;
};

/// Variables in nested scopes, above the cache.
class Variables {
 public:
  [[nodiscard]] const std::string* find(const std::string& name) const;
  void set(const std::string& name, std::optional<std::string> value) {
    scopes_.back()[name] = std::move(value);
  }
  void set_in_parent(const std::string& name, std::optional<std::string> value);
  void push_scope() { scopes_.emplace_back(); }
  void pop_scope() { scopes_.pop_back(); }
  [[nodiscard]] size_t depth() const { return scopes_.size(); }

  Properties cache;
  Properties environment;

 private:
  /// An entry without a value hides the outer ones.
  std::vector<std::map<std::string, std::optional<std::string>>> scopes_{1};
};

/// The state of one configuration.
struct Project {
  /// Whether optional packages are found and options that look like USE_CUDA are on.
  bool generous = false;
  bool incomplete = false;

  BuildGraph graph;
  Place place;  ///< Of the command that is being evaluated.
  Variables variables;
  Properties macro_arguments;
  std::map<std::string, Function> functions;
  std::map<fs::path, std::vector<Statement>> files;  ///< Functions point into these.

  std::deque<Directory> directories;
  Directory* directory = nullptr;
  std::map<std::string, Target> targets;
  Words target_order;
  Properties aliases;
  Properties global_properties;
  std::map<fs::path, Properties> source_properties;
  std::vector<CustomCommand> custom_commands;

  [[nodiscard]] Budget& budget() { return graph.budget(); }
  [[nodiscard]] std::string get(const std::string& name);
  void set(const std::string& name, std::string value);
  [[nodiscard]] bool is_on(const std::string& name) { return !is_false_constant(get(name)); }

  /// Follows aliases. Null if there is none.
  [[nodiscard]] Target* find_target(const std::string& name);
  /// The first of a name wins.
  Target& add_target(const std::string& name, const std::string& type);

  /// The current place, or the folder's CMakeLists.txt while a function from elsewhere runs.
  [[nodiscard]] Place place_in_directory() const;
  /// A path as seen from the current source folder.
  [[nodiscard]] fs::path source_path(std::string_view path) const;
  /// From the disk, or as this configuration wrote it.
  [[nodiscard]] std::optional<std::string> read(const fs::path& file);
  void doubt(const std::string& message) { graph.report(place.doubt(message)); }
};

/// A command that needs only its expanded arguments. `name` is in lower case.
struct Call {
  Project& project;
  const std::string& name;
  WordSpan arguments;

  [[nodiscard]] std::string operator[](size_t index) const { return word_at(arguments, index); }
  [[nodiscard]] WordSpan from(size_t index) const { return words_from(arguments, index); }
  [[nodiscard]] std::string last() const { return arguments.empty() ? "" : arguments.back(); }
  void not_followed() const;
};
using Commands = std::map<std::string, void (*)(const Call&)>;

inline void add_commands(Commands& commands, Commands::mapped_type handler,
                         std::initializer_list<const char*> names) {
  for (const char* name : names) commands[name] = handler;
}

// Each file of commands gives its table.
Commands variable_commands();
Commands string_commands();
Commands file_commands();
Commands target_commands();
Commands package_commands();

// interpreter.cpp
/// Evaluates the folder's CMakeLists.txt.
void run_directory(Project& project, Directory directory);
/// Evaluates a file in the current scope.
void run_file(Project& project, const fs::path& file);
bool is_built_in(const std::string& name);
/// Runs a built-in command.
void run_command(Project& project, const std::string& name, const Words& arguments);

// arguments.cpp
struct Value {
  std::string text;
  bool quoted = false;
};
std::vector<Value> expand_arguments(Project& project, const std::vector<Argument>& arguments);

// conditions.cpp
bool holds(Project& project, const std::vector<Value>& condition);
/// Searches the text, and sets CMAKE_MATCH_n.
bool match_and_capture(Project& project, const std::string& pattern, const std::string& text);

// generator_expressions.cpp
struct Consumer {
  const Target* target = nullptr;
  std::string language;  ///< "CUDA", "CXX" or "C"; empty when nothing is being compiled.
};
std::string evaluate_generator_expressions(Project& project, std::string_view text, const Consumer& consumer);

// string_commands.cpp
/// Fills in a template, as configure_file() does.
std::string configure_text(Project& project, std::string_view text, bool at_only);

// package_commands.cpp
/// The names, as -l takes them, of an imported target that the project does not define: CUDA::cublas.
Words libraries_of_package_target(const std::string& name);

// generate.cpp
/// The variables that Directory::settings keeps.
Words setting_names(const std::string& build_type);
/// The file that stands for the target in the build graph.
fs::path output_of(const Target& target);
/// Hands every target and custom command to the build graph.
void generate(Project& project);

}  // namespace crosswarp::project::importer::cmake
