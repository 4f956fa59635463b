// Walks from the goals through the rules, and hands each recipe's commands to the build graph.
#include "project/import/make/make.hpp"

#include <utility>

#include "project/import/make/makefile.hpp"
#include "project/import/make/text.hpp"
#include "project/import/paths.hpp"
#include "project/import/shell/shell.hpp"
#include "project/import/tools.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace make {
namespace {

using Values = std::map<std::string, std::string>;

/// One command line of make.
struct Invocation {
  fs::path folder;
  Words files;
  Words goals;
  Words include_folders;
  Values overrides;
  Values environment;

  auto operator<=>(const Invocation&) const = default;
};

void read_arguments(Invocation& invocation, WordSpan arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string& word = arguments[i];
    const size_t equals = word.find('=');
    const auto value = [&] {
      if (word.starts_with("--")) return equals != npos ? word.substr(equals + 1) : word_at(arguments, ++i);
      return word.size() > 2 ? word.substr(2) : word_at(arguments, ++i);
    };
    if (starts_with_any(word, {"-C", "--directory"})) {
      invocation.folder = resolve(invocation.folder, value());
    } else if (starts_with_any(word, {"-f", "--file", "--makefile"})) {
      invocation.files.push_back(value());
    } else if (starts_with_any(word, {"-I", "--include-dir"})) {
      invocation.include_folders.push_back(value());
    } else if (word.starts_with('-')) {
      if (word == "-j" && leading_number(word_at(arguments, i + 1))) ++i;
    } else if (equals != npos) {
      invocation.overrides[word.substr(0, word.find_first_of(":+="))] = word.substr(equals + 1);
    } else {
      invocation.goals.push_back(word);
    }
  }
}

void define_initial_variables(Makefile& makefile, const Invocation& invocation) {
  const Values built_in = {{"CC", "cc"},
                           {"CXX", "g++"},
                           {"FC", "f77"},
                           {"AR", "ar"},
                           {"ARFLAGS", "rv"},
                           {"LD", "ld"},
                           {"RM", "rm -f"},
                           {"MAKE", "make"},
                           {"MAKE_VERSION", "4.3"},
                           {"SHELL", "/bin/sh"},
                           {"OUTPUT_OPTION", "-o $@"},
                           {"COMPILE.c", "$(CC) $(CFLAGS) $(CPPFLAGS) -c"},
                           {"COMPILE.cc", "$(CXX) $(CXXFLAGS) $(CPPFLAGS) -c"},
                           {"COMPILE.cpp", "$(COMPILE.cc)"},
                           {"LINK.o", "$(CC) $(LDFLAGS)"},
                           {"LINK.c", "$(CC) $(CFLAGS) $(CPPFLAGS) $(LDFLAGS)"},
                           {"LINK.cc", "$(CXX) $(CXXFLAGS) $(CPPFLAGS) $(LDFLAGS)"},
                           {"LINK.cpp", "$(LINK.cc)"},
                           {"CURDIR", makefile.folder},
                           {"MAKECMDGOALS", join(invocation.goals)}};
  for (const auto& [name, value] : built_in) assign(makefile, {name, "=", value, Origin::built_in});
  for (const auto& [name, value] : invocation.environment) {
    makefile.scopes[0][name] = {.value = value, .origin = Origin::environment};
    makefile.exported.insert(name);
  }
  makefile.scopes[0]["PWD"] = {.value = makefile.folder, .origin = Origin::environment};
  for (const auto& [name, value] : invocation.overrides)
    assign(makefile, {name, "=", value, Origin::command_line});
}

Scope automatic_variables(const Rule& rule, const Words& prerequisites) {
  const std::string all = join(without_repeats(prerequisites));
  const std::string stem = rule.stem.empty() ? fs::path(rule.target).replace_extension().string() : rule.stem;
  Scope scope;
  for (const auto& [name, value] : Values{{"@", rule.target},
                                          {"<", word_at(prerequisites, 0)},
                                          {"^", all},
                                          {"?", all},
                                          {"+", join(prerequisites)},
                                          {"*", stem},
                                          {"|", join(rule.order_only)}}) {
    scope[name] = {.value = value};
    scope[name + "D"] = {.value = "$(patsubst %/,%,$(dir $" + name + "))", .recursive = true};
    scope[name + "F"] = {.value = "$(notdir $" + name + ")", .recursive = true};
  }
  return scope;
}

/// What the runs of make in one build share.
struct Session {
  BuildGraph graph;
  std::set<Invocation> done;
  Words cuda_switches;
};

void run_make(Session& session, const Invocation& invocation);

/// One run of make, in which everything is out of date.
class Run {
 public:
  Run(Session& session, Invocation invocation)
      : session_(session), invocation_(std::move(invocation)), makefile_(invocation_.folder, session.graph) {}

  void make_goals() {
    makefile_.place = {resolve(invocation_.folder, invocation_.files.front())};
    for (const std::string& folder : invocation_.include_folders)
      makefile_.include_folders.push_back(resolve(invocation_.folder, folder));
    define_initial_variables(makefile_, invocation_);
    for (const std::string& file : invocation_.files)
      read_makefile(makefile_, resolve(invocation_.folder, file));
    complete_rules(makefile_);
    for (const std::string& name : makefile_.cuda_switches) add_once(session_.cuda_switches, name);
    for (const std::string& goal :
         invocation_.goals.empty() ? words_of(value_of(makefile_, ".DEFAULT_GOAL")) : invocation_.goals) {
      update(goal);
    }
  }

  void make_other_goals() {
    // Goals that others do not need come first, since their variables pass to what they need.
    std::set<std::string> needed;
    for (const auto& [target, rules] : makefile_.rules) {
      if (target.starts_with('.')) continue;
      for (const Rule& rule : rules) needed.insert(rule.prerequisites.begin(), rule.prerequisites.end());
    }
    Words goals = makefile_.targets;
    move_to_front(goals, [&](const std::string& goal) { return goal == "all" || !needed.contains(goal); });
    move_to_front(goals, [](const std::string& goal) { return goal == "all"; });
    for (const std::string& goal : goals) {
      if (!contains(goal, "clean")) update(goal);
    }
  }

 private:
  void update(const std::string& target) {
    if (!visited_.insert(target).second) return;
    const LocalScope scope(makefile_, {});
    apply_target_assignments(target);
    const Rule rule = rule_for(makefile_, target);
    Words prerequisites;
    for (const std::string& name : rule.prerequisites) {
      prerequisites.push_back(search_file(makefile_, name));
      update(prerequisites.back());
    }
    for (const std::string& name : rule.order_only) update(name);
    if (rule.recipe->empty()) return;

    const LocalScope automatic(makefile_, automatic_variables(rule, prerequisites));
    std::optional<shell::Shell> shell;
    for (const RecipeLine& line : *rule.recipe) run_line(line, shell);
  }

  void apply_target_assignments(const std::string& target) {
    makefile_.budget().spend(makefile_.target_assignments.size());
    std::vector<std::pair<std::string, Assignment>> matching;
    for (const auto& entry : makefile_.target_assignments) {
      if (match_pattern(entry.first, target)) matching.push_back(entry);
    }
    move_to_front(matching, [](const auto& entry) { return contains(entry.first, "%"); });
    for (const auto& [pattern, assignment] : matching)
      assign(makefile_, assignment, makefile_.scopes.size() - 1);
  }

  /// Under .ONESHELL, `shell` lives on from line to line.
  void run_line(const RecipeLine& line, std::optional<shell::Shell>& shell) {
    makefile_.place = line.place;
    makefile_.doubts.clear();
    const std::string text = replace_all(expand(makefile_, line.text), "\\\n", "");
    Doubts doubts = std::exchange(makefile_.doubts, {});
    compiled_ = false;
    for (const std::string_view command : split(text, '\n')) {
      if (!shell || !makefile_.rules.contains(".ONESHELL")) {
        shell.emplace(makefile_.folder, session_.graph,
                      [this](WordSpan words, const fs::path& folder) { observe(words, folder); });
        for (const auto& [name, value] : exported_values(command)) shell->set_variable(name, value);
      }
      shell->run(command.substr(std::min(command.find_first_not_of("@+- \t"), command.size())));
      if (!shell->unanswered().empty()) doubts.try_emplace(shell->unanswered(), line.place);
    }
    if (compiled_) report_doubts(makefile_, doubts);
  }

  /// Those that the text mentions, or all of them for no text.
  Values exported_values(std::optional<std::string_view> text = std::nullopt) {
    Words names(makefile_.exported.begin(), makefile_.exported.end());
    if (makefile_.exports_all) {
      for (const auto& [name, variable] : makefile_.scopes[0]) {
        if (variable.origin == Origin::file && !name.starts_with('.') && name != "MAKEFILE_LIST")
          names.push_back(name);
      }
    }
    Values values;
    for (const std::string& name : names) {
      makefile_.budget().spend();
      if (!text || (contains(*text, "$") && contains(*text, name))) values[name] = value_of(makefile_, name);
    }
    return values;
  }

  void observe(WordSpan words, const fs::path& folder) {
    words = without_launchers(words);
    if (is_one_of(program_name(word_at(words, 0)), {"make", "gmake"})) {
      Invocation inner{
          .folder = folder, .overrides = invocation_.overrides, .environment = exported_values()};
      read_arguments(inner, words.subspan(1));
      run_make(session_, inner);
    } else {
      // An included file's rules build for the Makefile that includes it.
      const bool is_here = makefile_.place.file.parent_path() == makefile_.folder;
      compiled_ |= session_.graph.run(
          words, folder,
          is_here ? makefile_.place : Place{resolve(makefile_.folder, invocation_.files.front())});
    }
  }

  Session& session_;
  Invocation invocation_;
  Makefile makefile_;
  std::set<std::string> visited_;
  bool compiled_ = false;
};

void run_make(Session& session, const Invocation& invocation) {
  const Budget::Level level(session.graph.budget());
  session.graph.budget().spend(Budget::file_cost * (100 + invocation.environment.size()));
  if (!session.done.insert(invocation).second) return;
  Invocation complete = invocation;
  if (complete.files.empty()) {
    const std::optional<fs::path> file = find_makefile(invocation.folder);
    if (!file) return;
    complete.files.push_back(*file);
  }
  Run(session, complete).make_goals();
}

Import evaluate(const fs::path& file, const Values& overrides, Words& cuda_switches) {
  Session session;
  Run top(session, {.folder = file.parent_path(),
                    .files = {file},
                    .overrides = overrides,
                    .environment = {{"CUDA_HOME", toolkit_root}, {"CUDA_PATH", toolkit_root}}});
  top.make_goals();
  // The other goals of a sub-make are mostly a library's own tests, so only this file's are followed.
  session.graph.set_optional(true);
  std::optional<Diagnostic> unfinished;
  try {
    top.make_other_goals();
  } catch (const NotUnderstood& cause) {
    unfinished =
        Place{file}.doubt(std::string("only the default goal was followed to its end: ") + cause.what());
  }
  cuda_switches = session.cuda_switches;
  Import result = session.graph.finish();
  if (unfinished) result.build.diagnostics.push_back(*unfinished);
  return result;
}

}  // namespace
}  // namespace make

std::optional<fs::path> find_makefile(const fs::path& folder) {
  if (is_file(folder / "CMakeCache.txt") || is_folder(folder / "CMakeFiles")) return std::nullopt;
  for (const char* name : {"GNUmakefile", "makefile", "Makefile"}) {
    if (is_file(folder / name)) return folder / name;
  }
  return std::nullopt;
}

Import import_makefile(const fs::path& file) {
  Words switches;
  Import plain = make::evaluate(file, {}, switches);
  if (plain.uses_cuda() || switches.empty()) return plain;

  for (const std::string on : {"1", "yes", "true"}) {
    make::Values overrides;
    for (const std::string& name : switches) overrides[name] = on;
    Words ignored;
    Import switched = make::evaluate(file, overrides, ignored);
    if (!switched.uses_cuda()) continue;
    switched.build.diagnostics.push_back(
        Place{file}.report(Severity::note, Code::build_not_understood,
                           "the default build has no CUDA, so it was read as with " +
                               join(switches, "=" + on + " ").append("=").append(on),
                           ""));
    return switched;
  }
  return plain;
}

}  // namespace crosswarp::project::importer
