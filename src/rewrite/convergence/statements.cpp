#include "rewrite/convergence/statements.hpp"

#include <algorithm>

#include "ir/walk.hpp"
#include "rewrite/lines.hpp"

namespace crosswarp::rewrite::convergence {
namespace {

void merge(Mend& all, const Mend& one) {
  if (all.guard == nullptr) all.guard = one.guard;
  if (all.vote == nullptr) all.vote = one.vote;
  all.has_barrier |= one.has_barrier;
  all.holds_barrier |= one.holds_barrier;
  all.is_skipped |= one.is_skipped;
  all.retires |= one.retires;
  if (!one.clears.empty()) all.clears = one.clears;
  if (one.meeting.form > all.meeting.form || one.meeting.needs_guard) all.meeting = one.meeting;
}

class StatementReader {
 public:
  StatementReader(const Draft& draft, Origins& origins)
      : draft_(draft), tokens_(draft.tokens), origins_(origins) {}

  Statement read(size_t first) {
    const size_t start = first;
    std::vector<Origin> origins = take_origins(first);
    // A macro or an attribute may stand for a pragma.
    const size_t after_prefix =
        draft_.next(tokens_[first] == "[" ? draft_.closer(first) : end_of_macro(first));
    if (!is_keyword(first) && is_one_of(tokens_[after_prefix], {"for", "while", "do"}) &&
        tokens_[first] != "{" && tokens_[first] != ";" &&
        (origins.empty() || !origins_.contains(after_prefix))) {
      first = after_prefix;
      std::ranges::copy(take_origins(first), std::back_inserter(origins));
    }
    const size_t pragma = first_pragma(start);
    for (size_t i = pragma; i < start; ++i) std::ranges::copy(take_origins(i), std::back_inserter(origins));

    Statement statement{.first = first, .origins = std::move(origins)};
    read_parts(statement);
    statement.span = {tokens_[pragma].offset, after_comment(tokens_, tokens_[statement.last].end())};
    for (const Origin& origin : statement.origins) merge(statement.mend, *origin.mend);
    return statement;
  }

 private:
  using Kind = Statement::Kind;

  std::vector<Origin> take_origins(size_t token) {
    auto found = origins_.extract(token);
    return found ? std::move(found.mapped()) : std::vector<Origin>();
  }

  [[nodiscard]] bool is_keyword(size_t token) const {
    return is_one_of(tokens_[token], {"if", "else", "for", "while", "do", "switch", "case", "default",
                                      "return", "break", "continue", "goto"});
  }

  [[nodiscard]] size_t end_of_macro(size_t name) const {
    return tokens_[draft_.next(name)] == "(" ? draft_.closer(draft_.next(name)) : name;
  }

  [[nodiscard]] size_t first_pragma(size_t token) const {
    const frontend::Directive* before = token > 0 ? tokens_.directive_of(token - 1) : nullptr;
    return before != nullptr && before->name == "pragma" ? first_pragma(before->first) : token;
  }

  void add_child(Statement& statement, size_t after) {
    statement.last = statement.children.emplace_back(read(draft_.next(after))).last;
  }

  void read_parts(Statement& statement) {
    const size_t first = statement.first;
    const frontend::Token& word = tokens_[first];
    if (word == "{") {
      statement.kind = Kind::compound;
      const size_t close = draft_.closer(first);
      for (statement.last = first; draft_.next(statement.last) < close;) add_child(statement, statement.last);
      statement.last = close;
    } else if (word == "do") {
      statement.kind = Kind::loop;
      add_child(statement, first);
      statement.open = draft_.next(draft_.next(statement.last));
      statement.last = draft_.next(draft_.closer(statement.open));
    } else if (is_one_of(word, {"if", "for", "while", "switch"})) {
      read_headed(statement);
    } else if (word == "case" || tokens_[draft_.next(first)] == ":") {
      statement.kind = Kind::label;
      statement.last = draft_.find(first, tokens_.size(), ":");
    } else {
      read_simple(statement);
    }
  }

  void read_headed(Statement& statement) {
    const frontend::Token& word = tokens_[statement.first];
    statement.kind = word == "if" ? Kind::branch : word == "switch" ? Kind::choice : Kind::loop;
    statement.open = draft_.find(statement.first, tokens_.size(), "(");
    const size_t close = draft_.closer(statement.open);
    const size_t setup = draft_.next(statement.open);
    if (draft_.find(setup, close, ";") < close) statement.setup.push_back(read(setup));
    add_child(statement, close);
    if (word == "if" && tokens_[draft_.next(statement.last)] == "else")
      add_child(statement, draft_.next(statement.last));
  }

  // A macro may be a statement without a semicolon, or the head of one.
  void read_simple(Statement& statement) {
    const size_t first = statement.first;
    const size_t after_macro = draft_.next(end_of_macro(first));
    const bool may_be_macro = tokens_[first].kind == frontend::TokenKind::identifier && !is_keyword(first);
    const bool is_followed =
        origins_.contains(after_macro) || is_keyword(after_macro) || tokens_[after_macro] == "{";
    if (may_be_macro && is_followed && has_child_at(statement, after_macro)) {
      statement.kind = Kind::macro_head;
      return add_child(statement, end_of_macro(first));
    }
    const size_t end = draft_.find(first, tokens_.size(), [&](size_t i) {
      return is_one_of(tokens_[i], {";", "}"}) || (i > first && (origins_.contains(i) || is_keyword(i)));
    });
    statement.last = tokens_[end] == ";" ? end : draft_.previous(end);
    if (end == tokens_.size() || statement.last < first)
      throw Obstacle{first, "macros or directives hide where this statement ends", "write it out"};
  }

  [[nodiscard]] bool has_child_at(const Statement& statement, size_t token) const {
    const auto later = origins_.lower_bound(token);
    bool found = false;
    for (const Origin& origin : statement.origins) {
      ir::for_each_block(*origin.node, [&](const ir::Block& block) {
        for (const ir::Stmt& inner : block)
          found |= later != origins_.end() && std::ranges::count(later->second, &inner, &Origin::node) > 0;
      });
    }
    return found;
  }

  const Draft& draft_;
  const frontend::TokenFile& tokens_;
  Origins& origins_;
};

}  // namespace

Statement read_body(const Draft& draft, size_t open, Origins& origins) {
  return StatementReader(draft, origins).read(open);
}

}  // namespace crosswarp::rewrite::convergence
