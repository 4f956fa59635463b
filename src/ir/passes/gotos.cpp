// Labels are removed one at a time. Where no branch or loop says the same as a goto, the goto sets a flag,
// under which all is skipped and each construct around the label is entered, until the label clears it.
#include "ir/passes/gotos.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "ir/make.hpp"
#include "ir/passes/declarations.hpp"

namespace crosswarp::ir {
namespace {

using LabelNames = std::set<std::string>;

/// The labels that the statements start with.
template <typename Iterator>
LabelNames labels_from(Iterator first, const Iterator& end) {
  LabelNames names;
  for (; first != end && first->template as<Label>() != nullptr; ++first)
    names.insert(first->template as<Label>()->name);
  return names;
}

bool is_breakable(const Stmt& statement) {
  return statement.as<Loop>() != nullptr || statement.as<Switch>() != nullptr;
}

Stmt set_flag(Variable& flag, bool value) {
  return make::evaluate(make::assign(make::use(flag), make::boolean(value)));
}

Block cut(Block& block, size_t first, size_t end) {
  const auto from = block.begin() + static_cast<std::ptrdiff_t>(first);
  const auto to = block.begin() + static_cast<std::ptrdiff_t>(end);
  Block part(std::make_move_iterator(from), std::make_move_iterator(to));
  block.erase(from, to);
  return part;
}

void paste(Block& block, size_t at, Block part) {
  block.insert(block.begin() + static_cast<std::ptrdiff_t>(at), std::make_move_iterator(part.begin()),
               std::make_move_iterator(part.end()));
}

void use_break_and_continue(Block& block, const LabelNames& after_construct, const LabelNames& ending_turn) {
  for (auto statement = block.begin(); statement != block.end(); ++statement) {
    if (const auto* jump = statement->as<Goto>()) {
      if (after_construct.contains(jump->label)) {
        statement->node = Break{};
      } else if (ending_turn.contains(jump->label)) {
        statement->node = Continue{};
      }
    }
    const auto* loop = statement->as<Loop>();
    const LabelNames after =
        is_breakable(*statement) ? labels_from(statement + 1, block.end()) : after_construct;
    const LabelNames ending =
        loop != nullptr ? labels_from(loop->body.rbegin(), loop->body.rend()) : ending_turn;
    for_each_block(*statement, [&](Block& inner) { use_break_and_continue(inner, after, ending); });
  }
}

void use_return(Function& function) {
  Block& body = function.body;
  const bool ends_in_return = !body.empty() && body.back().as<Return>() != nullptr;
  const Return exit = ends_in_return ? *body.back().as<Return>() : Return{};
  if (exit.value ? exit.value->op != Op::variable && exit.value->op != Op::literal
                 : !function.result.is_void())
    return;
  const LabelNames last = labels_from(body.rbegin() + (ends_in_return ? 1 : 0), body.rend());
  // A variable that is returned may be declared after the goto.
  bool is_in_scope = !exit.value || exit.value->op == Op::literal ||
                     std::ranges::count(function.parameters, exit.value->variable) > 0;
  for_each_statement(body, [&](Stmt& statement) {
    if (const auto* declaration = statement.as<Declare>(); declaration != nullptr && exit.value)
      is_in_scope = is_in_scope || declaration->variable == exit.value->variable;
    const auto* jump = statement.as<Goto>();
    if (jump != nullptr && is_in_scope && last.contains(jump->label)) statement.node = exit;
  });
}

class LabelRemover {
 public:
  LabelRemover(Module& module, std::string label) : module_(module), label_(std::move(label)) {}

  /// Returns the declarations of its flags.
  Block run(Block& body) {
    remove(body);
    return std::move(flags_);
  }

 private:
  [[nodiscard]] bool is_label(const Stmt& statement) const {
    return statement.as<Label>() != nullptr && statement.as<Label>()->name == label_;
  }
  [[nodiscard]] bool is_goto(const Stmt& statement) const {
    return statement.as<Goto>() != nullptr && statement.as<Goto>()->label == label_;
  }
  [[nodiscard]] size_t count_gotos(std::span<const Stmt> statements) const {
    size_t count = 0;
    for (const Stmt& statement : statements) {
      count += is_goto(statement) ? 1 : 0;
      for_each_block(statement, [&](const Block& inner) { count += count_gotos(inner); });
    }
    return count;
  }
  [[nodiscard]] bool holds_goto(const Stmt& statement) const { return count_gotos({&statement, 1}) > 0; }
  /// The index of the statement that is or holds the label; the block's size if none does.
  [[nodiscard]] size_t find_label(const Block& block) const {
    const auto holds_label = [&](const Stmt& statement) {
      bool found = is_label(statement);
      for_each_block(statement,
                     [&](const Block& inner) { found = found || find_label(inner) < inner.size(); });
      return found;
    };
    return std::ranges::find_if(block, holds_label) - block.begin();
  }

  void remove(Block& block) {
    const size_t at = find_label(block);
    Block* holds_all = nullptr;
    for_each_block(block[at], [&](Block& inner) {
      if (find_label(inner) < inner.size() && count_gotos(inner) == count_gotos(block)) holds_all = &inner;
    });
    if (holds_all != nullptr) return remove(*holds_all);

    size_t first = at;
    size_t last = at;
    for (size_t i = 0; i < block.size(); ++i) {
      if (!holds_goto(block[i])) continue;
      first = std::min(first, i);
      last = std::max(last, i);
    }
    Block rest = cut(block, at, last + 1);
    Block ahead = cut(block, first, at);
    const bool is_direct = is_label(rest[0]);
    hoist_declarations(ahead);
    if (is_direct) fold_branches(ahead);
    const bool is_sought = count_gotos(ahead) > 0;
    ahead = skip_after_gotos(std::move(ahead), false);
    if (count_gotos(rest) > 0) {
      rest = repeat(std::move(rest), is_sought);
    } else {
      rest = is_direct && !is_sought ? Block() : seek(std::move(rest), false);
    }
    paste(block, first, std::move(rest));
    paste(block, first, std::move(ahead));
    paste(block, first, std::move(hoisted_));
  }

  /// The branch, if the statement is one whose only arm ends in the only goto.
  If* as_conditional_goto(Stmt& statement) const {
    If* branch = statement.as<If>();
    const bool fits = branch != nullptr && branch->else_body.empty() && count_gotos(branch->then_body) == 1 &&
                      is_goto(branch->then_body.back());
    return fits ? branch : nullptr;
  }

  // `if (c) goto end; rest; end:` is `if (!c) rest;`.
  void fold_branches(Block& ahead) const {
    for (size_t i = ahead.size(); i-- > 0;) {
      If* branch = as_conditional_goto(ahead[i]);
      if (branch == nullptr) continue;
      branch->then_body.pop_back();
      branch->else_body = cut(ahead, i + 1, ahead.size());
      if (!branch->then_body.empty()) continue;
      branch->condition = make::unary(Op::logical_not, std::move(branch->condition));
      std::swap(branch->then_body, branch->else_body);
    }
  }

  // The statements start with the label or its holder, and end with the last goto.
  Block repeat(Block body, bool is_sought) {
    Block after;
    hoist_declarations(body);
    for (Stmt& statement : body) free_jumps(statement, true, after);
    If* last = as_conditional_goto(body.back());
    Loop loop{.form = Loop::Form::do_loop};
    Block result;
    if (is_label(body[0]) && count_gotos(body) == 1 && last != nullptr && last->then_body.size() == 1) {
      loop.condition = std::move(last->condition);
      loop.body = cut(body, 1, body.size() - 1);
      if (is_sought) result.push_back(set_flag(flag(), false));
    } else {
      loop.condition = make::use(flag());
      loop.body = seek(std::move(body), false);
    }
    result.push_back({std::move(loop)});
    if (!after.empty()) result.push_back({Label{exit_label()}});
    paste(result, result.size(), std::move(after));
    return result;
  }

  [[nodiscard]] std::string exit_label() const { return fmt::format("after {}", label_); }

  // A break or a continue that a new loop would catch leaves that loop first, and is repeated in `after`.
  void free_jumps(Stmt& statement, bool catches_break, Block& after) {
    if (statement.as<Loop>() != nullptr) return;
    for_each_block(statement, [&](Block& block) {
      for (Stmt& inner : block) free_jumps(inner, catches_break && !is_breakable(statement), after);
    });
    const bool is_break = statement.as<Break>() != nullptr;
    if (is_break ? !catches_break : statement.as<Continue>() == nullptr) return;
    Variable& pending = add_flag(is_break ? "breaks" : "continues");
    after.push_back({If{make::use(pending), {set_flag(pending, false), statement}}});
    statement.node = Scope{{set_flag(pending, true), Stmt{Goto{exit_label()}}}};
  }

  // For statements that are only run with the flag clear. In a loop or a switch, a goto leaves that.
  Block skip_after_gotos(Block statements, bool can_break) {
    Block out;
    for (size_t i = 0; i < statements.size(); ++i) {
      Stmt& statement = statements[i];
      const bool may_set = holds_goto(statement);
      if (is_goto(statement)) {
        statement.node = set_flag(flag(), true).node;
        out.push_back(std::move(statement));
        if (can_break) out.push_back({Break{}});
      } else {
        const bool inner_can_break = can_break || is_breakable(statement);
        if (may_set)
          for_each_block(statement,
                         [&](Block& inner) { inner = skip_after_gotos(std::move(inner), inner_can_break); });
        out.push_back(std::move(statement));
        if (may_set && can_break && is_breakable(out.back())) out.push_back(break_if_set());
      }
      if (may_set && !can_break) {
        add_unless_set(cut(statements, i + 1, statements.size()), false, out);
        break;
      }
    }
    return out;
  }

  // For statements that hold the label, and may be run with the flag set.
  Block seek(Block statements, bool can_break) {
    const size_t at = find_label(statements);
    Block after = cut(statements, at + 1, statements.size());
    Stmt holder = std::move(cut(statements, at, at + 1)[0]);
    if (auto* loop = holder.as<Loop>()) paste(statements, at, std::exchange(loop->setup, {}));
    hoist_declarations(statements);

    Block out;
    add_unless_set(std::move(statements), can_break, out);
    const bool may_set = holds_goto(holder);
    enter(holder, can_break || is_breakable(holder));
    out.push_back(std::move(holder));
    if (may_set && !can_break) {
      add_unless_set(std::move(after), false, out);
      return out;
    }
    if (may_set && is_breakable(out.back())) out.push_back(break_if_set());
    paste(out, out.size(), skip_after_gotos(std::move(after), can_break));
    return out;
  }

  void enter(Stmt& holder, bool can_break) {
    const auto or_set = [&](Expr condition) {
      return make::binary(Op::logical_or, make::use(flag()), std::move(condition));
    };
    if (is_label(holder)) {
      holder.node = set_flag(flag(), false).node;
    } else if (auto* branch = holder.as<If>()) {
      branch->condition = find_label(branch->then_body) < branch->then_body.size()
                              ? or_set(std::move(branch->condition))
                              : make::binary(Op::logical_and, is_clear(), std::move(branch->condition));
    } else if (auto* loop = holder.as<Loop>();
               loop != nullptr && loop->condition && loop->form != Loop::Form::do_loop) {
      loop->condition = or_set(std::move(*loop->condition));
    } else if (auto* choice = holder.as<Switch>()) {
      choice->selector =
          make::select(make::use(flag()), value_for_label(*choice), std::move(choice->selector));
    }
    for_each_block(holder, [&](Block& inner) {
      const bool holds_label = find_label(inner) < inner.size();
      inner = holds_label ? seek(std::move(inner), can_break) : skip_after_gotos(std::move(inner), can_break);
    });
  }

  [[nodiscard]] Expr value_for_label(const Switch& choice) const {
    std::set<std::uint64_t> taken;
    for (const Switch::Case& one : choice.cases) {
      if (!one.values.empty() && find_label(one.body) < one.body.size()) return one.values[0];
      for (const Expr& value : one.values) taken.insert(value.bits);
    }
    std::uint64_t spare = 0;
    while (taken.contains(spare)) ++spare;
    return make::integer(choice.selector.type, spare);
  }

  // Variables keep their values across the jumps, and their scope past the new blocks.
  void hoist_declarations(Block& block) {
    Block kept;
    for (Stmt& statement : block) {
      auto* declaration = statement.as<Declare>();
      if (declaration == nullptr) {
        kept.push_back(std::move(statement));
        continue;
      }
      hoisted_.push_back(make::declare(*declaration->variable));
      if (!declaration->value) continue;
      store_instead(module_, statement);
      kept.push_back(std::move(statement));
    }
    block = std::move(kept);
  }

  void add_unless_set(Block statements, bool can_break, Block& out) {
    if (!statements.empty())
      out.push_back({If{is_clear(), skip_after_gotos(std::move(statements), can_break)}});
  }

  Stmt break_if_set() { return {If{make::use(flag()), {Stmt{Break{}}}}}; }
  Expr is_clear() { return make::unary(Op::logical_not, make::use(flag())); }

  Variable& flag() {
    if (flag_ == nullptr) {
      std::string name = "to_" + label_;
      std::ranges::replace(name, ' ', '_');
      flag_ = &add_flag(std::move(name));
    }
    return *flag_;
  }

  Variable& add_flag(std::string name) {
    Variable& variable = module_.add_local(std::move(name), Type::boolean());
    flags_.push_back(make::declare(variable, make::boolean(false)));
    return variable;
  }

  Module& module_;
  std::string label_;
  Variable* flag_ = nullptr;
  Block flags_;
  Block hoisted_;
};

const Label* first_label(const Block& block) {
  const Label* first = nullptr;
  for_each_statement(block, [&](const Stmt& statement) {
    if (first == nullptr) first = statement.as<Label>();
  });
  return first;
}

/// The labels that the statement holds or jumps to.
void add_names(const Stmt& statement, LabelNames& names) {
  if (const auto* label = statement.as<Label>()) names.insert(label->name);
  if (const auto* jump = statement.as<Goto>()) names.insert(jump->label);
  for_each_block(statement, [&](const Block& block) {
    for (const Stmt& inner : block) add_names(inner, names);
  });
}

/// Cuts the block wherever no jump passes.
std::vector<Block> split_between_jumps(Block block) {
  std::vector<LabelNames> names(block.size());
  std::map<std::string, size_t> last_mention;
  for (size_t i = 0; i < block.size(); ++i) {
    add_names(block[i], names[i]);
    for (const std::string& name : names[i]) last_mention[name] = i;
  }
  std::vector<Block> parts;
  for (size_t i = 0, end = 0; i < block.size(); ++i) {
    if (i >= end) parts.emplace_back();
    parts.back().push_back(std::move(block[i]));
    for (const std::string& name : names[i]) end = std::max(end, last_mention[name] + 1);
  }
  return parts;
}

bool jumps_between_blocks(const Stmt& statement) {
  LabelNames earlier;
  bool found = false;
  for_each_block(statement, [&](const Block& block) {
    LabelNames names;
    for (const Stmt& inner : block) add_names(inner, names);
    earlier.merge(names);
    found = found || !names.empty();
  });
  return found;
}

// For a block that no goto enters or leaves. To remove a label takes several walks, which thus cover only the
// statements that its jumps are entangled with.
void remove_labels(Module& module, Block& block, std::vector<Block>& flags) {
  if (first_label(block) == nullptr) return;
  for (Block& part : split_between_jumps(std::exchange(block, {}))) {
    if (part.size() == 1 && !jumps_between_blocks(part[0]))
      for_each_block(part[0], [&](Block& inner) { remove_labels(module, inner, flags); });
    while (const Label* label = first_label(part)) {
      flags.push_back(LabelRemover(module, label->name).run(part));
      use_break_and_continue(part, {}, {});
    }
    paste(block, block.size(), std::move(part));
  }
}

}  // namespace

bool has_gotos(const Function& function) { return first_label(function.body) != nullptr; }

void structure_gotos(Module& module, Function& function) {
  if (!has_gotos(function)) return;
  use_return(function);
  use_break_and_continue(function.body, {}, {});
  std::vector<Block> parts;
  remove_labels(module, function.body, parts);
  std::ranges::reverse(parts);
  parts.push_back(std::exchange(function.body, {}));
  for (Block& part : parts) paste(function.body, function.body.size(), std::move(part));
}

}  // namespace crosswarp::ir
