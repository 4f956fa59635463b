#include <algorithm>

#include "ir/make.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

void unfold_block(Block& block);

bool has_sequence_arm(const Expr& value) {
  return value.op == Op::select && std::ranges::any_of(value.operands, [](const Expr& arm) {
           return arm.op == Op::sequence || has_sequence_arm(arm);
         });
}

/// `if (condition) use(a) else use(b)`, for `condition ? a : b`.
Stmt branch_on(Expr choice, const auto& use) {
  If branch{std::move(choice.operands[0])};
  branch.then_body.push_back(use(std::move(choice.operands[1])));
  branch.else_body.push_back(use(std::move(choice.operands[2])));
  return {std::move(branch)};
}

/// An `if` that does the same as the statement, where that reads better.
std::optional<Stmt> as_branch(Stmt& statement) {
  if (auto* exit = statement.as<Return>(); exit != nullptr && exit->value && has_sequence_arm(*exit->value))
    return branch_on(std::move(*exit->value), [](Expr arm) { return Stmt{Return{std::move(arm)}}; });
  auto* evaluation = statement.as<Evaluate>();
  if (evaluation == nullptr) return std::nullopt;
  Expr& node = evaluation->expression;
  if (node.op == Op::select) return branch_on(std::move(node), make::evaluate);
  if (node.op == Op::assign && node.operands[0].op == Op::variable && has_sequence_arm(node.operands[1])) {
    return branch_on(std::move(node.operands[1]), [&](Expr arm) {
      return make::evaluate(make::assign(node.operands[0], std::move(arm)));
    });
  }
  if (node.op != Op::logical_and && node.op != Op::logical_or) return std::nullopt;
  If branch{std::move(node.operands[0])};
  if (node.op == Op::logical_or) branch.condition = make::unary(Op::logical_not, std::move(branch.condition));
  branch.then_body.push_back(make::evaluate(std::move(node.operands[1])));
  return Stmt{std::move(branch)};
}

/// The expression that is evaluated once, before the rest of the statement.
Expr* leading_root(Stmt& statement) {
  Expr* found = nullptr;
  if (statement.as<Loop>() == nullptr) for_each_root(statement, [&](Expr& root) { found = &root; });
  const auto* declaration = statement.as<Declare>();
  return found != nullptr && declaration != nullptr && mentions(*found, *declaration->variable) ? nullptr
                                                                                                : found;
}

void unfold_into(Stmt statement, Block& result) {
  Expr* root = leading_root(statement);
  const bool is_evaluation = statement.as<Evaluate>() != nullptr;
  while (root != nullptr) {
    const bool is_discarded = is_evaluation && root->op == Op::convert;
    if (root->op != Op::sequence && !is_discarded) break;
    std::vector<Expr> steps = std::move(root->operands);
    *root = std::move(steps.back());
    steps.pop_back();
    for (Expr& step : steps) unfold_into({Evaluate{std::move(step)}, statement.location}, result);
  }
  if (is_evaluation && !has_effects(*root)) return;
  if (std::optional<Stmt> branch = as_branch(statement)) statement.node = std::move(branch->node);
  for_each_block(statement, unfold_block);
  if (auto* branch = statement.as<If>(); branch && branch->then_body.empty() && !branch->else_body.empty()) {
    branch->condition = make::unary(Op::logical_not, std::move(branch->condition));
    std::swap(branch->then_body, branch->else_body);
  }
  result.push_back(std::move(statement));
}

/// Moves a bare declaration into the first of the statements that names it, if that one assigns it.
bool join_declaration(Variable& variable, Block& statements) {
  const auto first =
      std::ranges::find_if(statements, [&](const Stmt& one) { return mentions(one, variable); });
  auto* evaluation = first == statements.end() ? nullptr : first->as<Evaluate>();
  if (evaluation == nullptr || variable.storage != Storage::local) return false;
  Expr& store = evaluation->expression;
  if (store.op != Op::assign || store.operands[0].variable != &variable ||
      mentions(store.operands[1], variable))
    return false;
  first->node = Declare{&variable, std::move(store.operands[1])};
  return true;
}

void take_heading(Stmt& from, Stmt& to) {
  if (!from.comment.empty()) to.comment = from.comment + (to.comment.empty() ? "" : "\n" + to.comment);
  to.follows_blank_line |= from.follows_blank_line;
  from.comment.clear();
  from.follows_blank_line = false;
}

/// Joins the bare declarations at the end of `before` with the statements.
void join_declarations(Block& before, Block& statements) {
  for (size_t i = before.size(); i-- > 0;) {
    const auto* declaration = before[i].as<Declare>();
    if (declaration == nullptr || declaration->value || !before[i].trailing_comment.empty()) break;
    if (!join_declaration(*declaration->variable, statements)) continue;
    take_heading(before[i], i + 1 < before.size() ? before[i + 1] : statements.front());
    before.erase(before.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

void unfold_block(Block& block) {
  Block result;
  for (Stmt& statement : block) {
    Stmt heading;
    take_heading(statement, heading);
    Block statements;
    unfold_into(std::move(statement), statements);
    if (statements.empty()) continue;
    take_heading(heading, statements.front());
    if (statements.size() > 1) join_declarations(result, statements);
    std::ranges::move(statements, std::back_inserter(result));
  }
  block = std::move(result);
}

}  // namespace

void unfold_sequences(Module& module) {
  for (Function& function : module.functions) unfold_sequences(function);
}

void unfold_sequences(Function& function) { unfold_block(function.body); }

}  // namespace crosswarp::ir
