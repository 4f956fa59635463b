#include "project/import/shell/syntax.hpp"

#include "support/text.hpp"

namespace crosswarp::project::importer::shell {
namespace {

/// A word keeps its quotes, so it cannot be mistaken for an operator or a keyword.
size_t word_end(std::string_view text, size_t at) {
  char quote = 0;
  for (; at < text.size(); ++at) {
    const char c = text[at];
    if (quote == '\'') {
      if (c == quote) quote = 0;
    } else if (c == '\\') {
      ++at;
    } else if (c == '`' || text.substr(at).starts_with("$(")) {
      at = substitution_end(text, at);
    } else if (c == '"' || (c == '\'' && quote == 0)) {
      quote = quote == 0 ? c : '\0';
    } else if (quote == 0 && (is_blank(c) || contains(";&|()<>", text.substr(at, 1)))) {
      break;
    }
  }
  return std::min(at, text.size());
}

/// Redirections become ">" for standard output and "<" for all others; a new line becomes ";".
Words tokenize(std::string_view text, Budget& budget) {
  Words tokens;
  while (!text.empty()) {
    budget.spend();
    size_t size = 1;
    const size_t stream = text[0] == '&' || (text[0] >= '0' && text[0] <= '9') ? 1 : 0;
    if (text[0] == '\n') {
      tokens.emplace_back(";");
    } else if (text[0] == '#') {
      size = std::min(text.find('\n'), text.size());
    } else if (starts_with_any(text.substr(stream), {">", "<"})) {
      size = std::min(text.find_first_not_of("<>&", stream), text.size());
      tokens.emplace_back(text[stream] == '>' && text[0] != '2' ? ">" : "<");
    } else if (!is_blank(text[0])) {
      size = starts_with_any(text, {"&&", "||"}) ? 2 : std::max<size_t>(word_end(text, 0), 1);
      tokens.emplace_back(text.substr(0, size));
    }
    text.remove_prefix(size);
  }
  return tokens;
}

class Parser {
 public:
  Parser(Words tokens, Budget& budget) : tokens_(std::move(tokens)), budget_(budget) {}

  Node script() {
    Node all{.kind = Node::Kind::list};
    for (; !at_end(); ++next_) all.children.push_back(list());
    return all;
  }

 private:
  [[nodiscard]] bool at_end() const { return next_ >= tokens_.size(); }
  [[nodiscard]] bool at(std::initializer_list<std::string_view> choices) const {
    return !at_end() && is_one_of(tokens_[next_], choices);
  }
  bool accept(std::string_view token) {
    const bool found = at({token});
    if (found) ++next_;
    return found;
  }

  Node list() {
    const Budget::Level level(budget_);
    Node node{.kind = Node::Kind::list};
    Node::Joint joint = Node::Joint::always;
    while (!at_end() && !at({")", "}", "then", "elif", "else", "fi", "do", "done"})) {
      if (accept("&&")) {
        joint = Node::Joint::on_success;
      } else if (accept("||")) {
        joint = Node::Joint::on_failure;
      } else if (accept("|")) {
        joint = Node::Joint::pipe;
      } else if (!accept(";") && !accept("&")) {
        const bool negated = accept("!");
        Node& child = node.children.emplace_back(command());
        child.negated = negated;
        child.joint = joint;
        joint = Node::Joint::always;
      }
    }
    return node;
  }

  Node command() {
    Node node;
    if (accept("(")) {
      node.kind = Node::Kind::subshell;
      node.children.push_back(list());
      accept(")");
    } else if (accept("{")) {
      node = list();
      accept("}");
    } else if (accept("if")) {
      node = choice();
    } else if (at({"for", "while", "until"})) {
      node = loop();
    } else if (accept("case")) {
      node.kind = Node::Kind::opaque;
      while (!at_end() && !accept("esac")) ++next_;
    }
    read_words(node);
    return node;
  }

  void read_words(Node& node) {
    for (; !at_end() && !at({";", "&", "&&", "||", "|", "(", ")"}); ++next_) {
      if (at({">", "<"})) {
        node.redirected |= at({">"});
        ++next_;
      } else if (node.kind == Node::Kind::command) {
        node.words.push_back(tokens_[next_]);
      } else {
        break;
      }
    }
  }

  Node choice() {
    const Budget::Level level(budget_);
    Node node{.kind = Node::Kind::choice};
    node.children.push_back(list());
    accept("then");
    node.children.push_back(list());
    if (accept("elif")) {
      node.children.push_back(choice());
      return node;
    }
    if (accept("else")) node.children.push_back(list());
    accept("fi");
    return node;
  }

  Node loop() {
    Node node;
    if (accept("for")) {
      read_words(node);
      if (word_at(node.words, 1) == "in") node.words.erase(node.words.begin() + 1);
    } else {
      ++next_;
    }
    node.kind = node.words.empty() ? Node::Kind::opaque : Node::Kind::loop;
    list();
    accept("do");
    node.children.push_back(list());
    accept("done");
    return node;
  }

  Words tokens_;
  size_t next_ = 0;
  Budget& budget_;
};

}  // namespace

size_t substitution_end(std::string_view text, size_t begin) {
  if (text[begin] == '`') return std::min(text.find('`', begin + 1), text.size());
  int depth = 0;
  for (size_t i = begin; i < text.size(); ++i) {
    if (text[i] == '(') ++depth;
    if (text[i] == ')' && --depth == 0) return i;
  }
  return text.size();
}

Node parse(std::string_view script, Budget& budget) {
  budget.spend(script.size());
  return Parser(tokenize(replace_all(script, "\\\n", ""), budget), budget).script();
}

}  // namespace crosswarp::project::importer::shell
