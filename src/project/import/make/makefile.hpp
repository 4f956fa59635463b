#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "project/import/build_graph.hpp"

/// An evaluator of GNU make that runs nothing.
namespace crosswarp::project::importer::make {

/// In order of strength: a weaker assignment does not change a stronger variable.
enum class Origin : std::uint8_t { built_in, environment, file, command_line, override, automatic };

/// The $(shell) commands that a value depends on and that could not be answered.
using Doubts = std::map<std::string, Place>;

struct Variable {
  std::string value;
  bool recursive = false;
  Origin origin = Origin::automatic;
  Doubts doubts;
};
using Scope = std::map<std::string, Variable, std::less<>>;

struct Assignment {
  std::string name;
  std::string operation;  ///< "=", ":=", "?=", "+=" or "!=".
  std::string value;
  Origin origin = Origin::file;
};

struct RecipeLine {
  std::string text;
  Place place;
};
using Recipe = std::vector<RecipeLine>;

struct Rule {
  std::string target;  ///< Or a pattern.
  Words prerequisites;
  Words order_only;
  std::string stem;
  std::shared_ptr<Recipe> recipe;  ///< Shared by the targets of one rule.
  bool double_colon = false;
};

/// All that one run of make knows once it has read its files.
struct Makefile {
  Makefile(fs::path run_folder, BuildGraph& build_graph)
      : folder(std::move(run_folder)), graph(build_graph) {}

  fs::path folder;
  BuildGraph& graph;
  Place place;  ///< Of the line that is being evaluated.

  std::vector<Scope> scopes{1};  ///< The global one, then those of targets, $(call) and $(foreach).
  std::set<std::string> exported;
  bool exports_all = false;
  Doubts doubts;        ///< Those that expansions have met since this was last cleared.
  Words cuda_switches;  ///< Variables that conditions tested and that look as if they turn CUDA on.
  bool in_condition = false;

  std::map<std::string, std::vector<Rule>> rules;
  Words targets;  ///< In the order of their first rules.
  std::vector<Rule> pattern_rules;
  std::vector<std::pair<std::string, Assignment>> target_assignments;  ///< By target or pattern.
  std::vector<std::pair<std::string, Words>> search_paths;             ///< From vpath.
  std::vector<fs::path> include_folders;

  [[nodiscard]] Budget& budget() const { return graph.budget(); }
};

/// A scope of variables, for as long as it lives.
class LocalScope {
 public:
  LocalScope(Makefile& makefile, Scope scope) : makefile_(makefile), level_(makefile.budget()) {
    makefile.scopes.push_back(std::move(scope));
  }
  ~LocalScope() { makefile_.scopes.pop_back(); }
  LocalScope(const LocalScope&) = delete;
  LocalScope& operator=(const LocalScope&) = delete;

 private:
  Makefile& makefile_;
  Budget::Level level_;
};

// expansion.cpp
const Variable* find_variable(Makefile& makefile, std::string_view name);
std::string expand(Makefile& makefile, std::string_view text);
std::string value_of(Makefile& makefile, std::string_view name);
/// Assigns in the scope with that index.
void assign(Makefile& makefile, const Assignment& assignment, size_t scope = 0);
/// Warns of the doubts that were met, since they reached something that matters.
void report_doubts(Makefile& makefile, const Doubts& doubts);

// reader.cpp
void read_makefile(Makefile& makefile, const fs::path& file);
/// Reads text as $(eval) does, at the current place.
void read_lines(Makefile& makefile, std::string_view text);

// rules.cpp
/// Adds `targets: rest`, both expanded, and gives the recipe for its lines to be added to.
std::shared_ptr<Recipe> add_rule(Makefile& makefile, std::string_view targets, std::string_view rest);
/// Turns suffix rules into pattern rules and adds the built-in ones. Call it once all is read.
void complete_rules(Makefile& makefile);
/// How to make the target: its explicit rules as one, or with an implicit rule's recipe.
Rule rule_for(Makefile& makefile, const std::string& target);
/// The name under which VPATH finds a file; the name itself if it is not found elsewhere.
std::string search_file(Makefile& makefile, const std::string& name);

}  // namespace crosswarp::project::importer::make
