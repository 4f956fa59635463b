#pragma once

#include <functional>
#include <map>
#include <string>

#include "project/import/build_graph.hpp"
#include "project/import/shell/syntax.hpp"
#include "project/import/shell/utilities.hpp"

namespace crosswarp::project::importer::shell {

/// Follows a shell script without running it: expands its words, tracks `cd`, and answers the harmless
/// commands.
class Shell {
 public:
  /// Is told of each other command, and of the folder that it would run in.
  using Observer = std::function<void(WordSpan words, const fs::path& folder)>;

  /// With an observer, other commands are taken to succeed, as a recipe's do. Without one they fail, as a
  /// probe for something that is not installed does.
  Shell(fs::path folder, BuildGraph& graph, Observer observer = {});

  void set_variable(const std::string& name, const std::string& value) { variables_[name] = value; }
  Outcome run(std::string_view script);

  /// The first command whose output was wanted and is not known; empty if there was none.
  [[nodiscard]] const std::string& unanswered() const { return unanswered_; }

 private:
  Outcome run(const Node& node, const std::string& input);
  Outcome run_list(const Node& node, const std::string& input);
  Outcome run_loop(const Node& node);
  Outcome run_command(WordSpan raw_words, const std::string& input);
  Outcome run_apart(const Node& node, const std::string& input);

  Words expand(WordSpan raw_words);
  Words expand_word(std::string_view word);
  std::string substitute(std::string_view word, size_t& at);
  Words match_files(const std::string& pattern);

  fs::path folder_;
  BuildGraph& graph_;
  Observer observer_;
  std::map<std::string, std::string> variables_;
  std::string unanswered_;
  bool last_succeeded_ = true;
  bool exited_ = false;
};

}  // namespace crosswarp::project::importer::shell
