#include "project/import/shell/shell.hpp"

#include <utility>

#include "project/import/paths.hpp"
#include "project/import/tools.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::shell {
namespace {

size_t name_end(std::string_view text, size_t at) {
  while (at < text.size() && is_name_character(text[at])) ++at;
  return at;
}

bool is_assignment(std::string_view word) {
  const size_t end = name_end(word, 0);
  return end > 0 && word.substr(end).starts_with('=');
}

/// The words that one quoted word expands to.
class Fields {
 public:
  struct Field {
    std::string text;
    bool is_pattern = false;
  };

  void add(std::string_view text, bool quoted) {
    if (!std::exchange(open_, true)) fields_.emplace_back();
    fields_.back().text += text;
    fields_.back().is_pattern |= !quoted && has_wildcard(text);
  }

  void add_split(std::string_view text) {
    for (size_t i = 0; i < text.size(); ++i) {
      if (is_blank(text[i])) {
        open_ = false;
      } else {
        add(text.substr(i, 1), false);
      }
    }
  }

  [[nodiscard]] const std::vector<Field>& all() const { return fields_; }

 private:
  std::vector<Field> fields_;
  bool open_ = false;
};

}  // namespace

Shell::Shell(fs::path folder, BuildGraph& graph, Observer observer)
    : folder_(std::move(folder)), graph_(graph), observer_(std::move(observer)) {}

Outcome Shell::run(std::string_view script) { return run(parse(script, graph_.budget()), ""); }

Outcome Shell::run(const Node& node, const std::string& input) {
  const Budget::Level level(graph_.budget());
  Outcome outcome;
  switch (node.kind) {
    case Node::Kind::command:
      outcome = run_command(node.words, input);
      break;
    case Node::Kind::list:
      outcome = run_list(node, input);
      break;
    case Node::Kind::subshell:
      outcome = run_apart(node.children[0], input);
      break;
    case Node::Kind::loop:
      outcome = run_loop(node);
      break;
    case Node::Kind::choice:
      if (const size_t branch = run(node.children[0], input).succeeded ? 1 : 2;
          branch < node.children.size()) {
        outcome = run(node.children[branch], input);
      }
      break;
    case Node::Kind::opaque:
      if (!observer_ && unanswered_.empty()) unanswered_ = "while or case";
      break;
  }
  if (node.redirected) outcome.output.clear();
  graph_.budget().spend(input.size() + outcome.output.size());
  last_succeeded_ = outcome.succeeded = outcome.succeeded != node.negated;
  return outcome;
}

Outcome Shell::run_list(const Node& node, const std::string& input) {
  std::string earlier;
  Outcome last;
  bool skipping = false;
  for (const Node& child : node.children) {
    if (exited_) break;
    const bool piped = child.joint == Node::Joint::pipe;
    if (!piped)
      skipping = child.joint == (last.succeeded ? Node::Joint::on_failure : Node::Joint::on_success);
    if (skipping) continue;
    if (!piped) earlier += last.output;
    last = run(child, piped ? last.output : input);
  }
  return {earlier + last.output, last.succeeded};
}

Outcome Shell::run_loop(const Node& node) {
  Outcome outcome;
  for (const std::string& value : expand(words_from(node.words, 1))) {
    variables_[node.words[0]] = value;
    outcome.output += run(node.children[0], "").output;
  }
  return outcome;
}

Outcome Shell::run_apart(const Node& node, const std::string& input) {
  graph_.budget().spend(Budget::file_cost * variables_.size());
  Shell inner = *this;
  const Outcome outcome = inner.run(node, input);
  unanswered_ = inner.unanswered_;
  return outcome;
}

Outcome Shell::run_command(WordSpan raw_words, const std::string& input) {
  if (word_at(raw_words, 0) == "export") raw_words = raw_words.subspan(1);
  for (; !raw_words.empty() && is_assignment(raw_words[0]); raw_words = raw_words.subspan(1)) {
    const size_t equals = raw_words[0].find('=');
    variables_[raw_words[0].substr(0, equals)] = join(expand_word(raw_words[0].substr(equals + 1)));
  }
  const Words words = expand(raw_words);
  if (words.empty()) return {};
  graph_.budget().spend(Budget::file_cost);
  if (words[0] == "cd") {
    const fs::path target = word_at(words, 1) == "-" ? resolve(folder_, variables_["OLDPWD"])
                                                     : resolve(folder_, word_at(words, 1));
    variables_["OLDPWD"] = std::exchange(folder_, target);
    graph_.budget().spend(folder_.native().size());
    return {};
  }
  if (words[0] == "exit") {
    exited_ = true;
    return {.succeeded = word_at(words, 1) == "0"};
  }
  if (is_one_of(program_name(words[0]), {"sh", "bash"}) && word_at(words, 1) == "-c") {
    return run_apart(parse(word_at(words, 2), graph_.budget()), input);
  }
  if (std::optional<Outcome> outcome = answer(words, input, folder_, graph_.budget())) return *outcome;
  if (observer_) {
    observer_(words, folder_);
    return {};
  }
  if (unanswered_.empty()) unanswered_ = join(words);
  return {.succeeded = false};
}

Words Shell::expand(WordSpan raw_words) {
  Words words;
  for (const std::string& word : raw_words) append(words, expand_word(word));
  return words;
}

Words Shell::expand_word(std::string_view word) {
  graph_.budget().spend(word.size());
  Fields fields;
  char quote = 0;
  for (size_t i = 0; i < word.size(); ++i) {
    const char c = word[i];
    if (quote != 0 && c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
      fields.add("", true);
    } else if (quote != '\'' && c == '\\' && (quote == 0 || contains("\"\\$`", word.substr(i + 1, 1)))) {
      fields.add(word.substr(++i, 1), true);
    } else if (quote != '\'' && (c == '`' || (c == '$' && i + 1 < word.size()))) {
      const std::string value = substitute(word, i);
      graph_.budget().spend(value.size() * 8);
      quote != 0 ? fields.add(value, true) : fields.add_split(value);
    } else {
      fields.add(word.substr(i, 1), quote != 0);
    }
  }
  Words words;
  for (const auto& [text, is_pattern] : fields.all()) {
    const Words files = is_pattern && !text.starts_with('-') ? match_files(text) : Words();
    append(words, files.empty() ? Words{text} : files);
  }
  return words;
}

/// The value of the variable or the command at `at`, which is moved to its last character.
std::string Shell::substitute(std::string_view word, size_t& at) {
  if (word[at] == '`' || word[at + 1] == '(') {
    const size_t begin = at + (word[at] == '`' ? 1 : 2);
    at = substitution_end(word, at);
    Observer observer = std::exchange(observer_, {});
    const Outcome outcome = run_apart(parse(word.substr(begin, at - begin), graph_.budget()), "");
    observer_ = std::move(observer);
    return std::string(trim(outcome.output));
  }
  if (word[at + 1] == '?') {
    ++at;
    return last_succeeded_ ? "0" : "1";
  }
  const bool braced = word[at + 1] == '{';
  const size_t begin = at + (braced ? 2 : 1);
  const size_t end = name_end(word, begin);
  if (end == begin) return "$";
  at = braced ? std::min(word.find('}', end), word.size()) : end - 1;
  const std::string name(word.substr(begin, end - begin));
  std::string value = name == "PWD" ? folder_.string() : variables_[name];
  const std::string_view modifier = braced ? word.substr(end, at - end) : "";
  if (modifier.starts_with(":-") && value.empty()) return std::string(modifier.substr(2));
  if (modifier == "%.*") return value.substr(0, value.rfind('.'));
  if (modifier.starts_with('%') && value.ends_with(modifier.substr(1)))
    return value.substr(0, value.size() + 1 - modifier.size());
  return value;
}

Words Shell::match_files(const std::string& pattern) {
  Words files = expand_wildcard(folder_, pattern, graph_.budget());
  const fs::path whole = resolve(folder_, pattern);
  for (const fs::path& object : graph_.objects()) {
    graph_.budget().spend(Budget::file_cost);
    if (object.parent_path() == whole.parent_path() &&
        matches_wildcard(whole.filename(), object.filename())) {
      files.push_back(fs::path(pattern).parent_path() / object.filename());
    }
  }
  std::ranges::sort(files);
  return without_repeats(files);
}

}  // namespace crosswarp::project::importer::shell
