#pragma once

#include <concepts>
#include <type_traits>

#include "ir/module.hpp"

/// Visits nodes, const or not.
namespace crosswarp::ir {

template <typename T, typename Node>
concept MaybeConst = std::same_as<std::remove_const_t<T>, Node>;

/// The blocks directly inside the statement.
void for_each_block(MaybeConst<Stmt> auto& statement, auto&& visit) {
  if (auto* scope = statement.template as<Scope>()) {
    visit(scope->body);
  } else if (auto* branch = statement.template as<If>()) {
    visit(branch->then_body);
    visit(branch->else_body);
  } else if (auto* loop = statement.template as<Loop>()) {
    visit(loop->setup);
    visit(loop->body);
  } else if (auto* choice = statement.template as<Switch>()) {
    for (auto& one : choice->cases) visit(one.body);
  }
}

/// The whole expressions of the statement itself, not of those inside it.
void for_each_root(MaybeConst<Stmt> auto& statement, auto&& visit) {
  if (auto* declaration = statement.template as<Declare>()) {
    if (declaration->value) visit(*declaration->value);
  } else if (auto* evaluation = statement.template as<Evaluate>()) {
    visit(evaluation->expression);
  } else if (auto* branch = statement.template as<If>()) {
    visit(branch->condition);
  } else if (auto* loop = statement.template as<Loop>()) {
    if (loop->condition) visit(*loop->condition);
    if (loop->step) visit(*loop->step);
  } else if (auto* choice = statement.template as<Switch>()) {
    visit(choice->selector);
  } else if (auto* exit = statement.template as<Return>()) {
    if (exit->value) visit(*exit->value);
  }
}

/// Every statement, each before those inside it.
void for_each_statement(MaybeConst<Block> auto& block, auto&& visit) {
  for (auto& statement : block) {
    visit(statement);
    for_each_block(statement, [&](auto& inner) { for_each_statement(inner, visit); });
  }
}

/// The whole expressions of every statement.
void for_each_root(MaybeConst<Block> auto& block, auto&& visit) {
  for_each_statement(block, [&](auto& statement) { for_each_root(statement, visit); });
}

/// The literals that label the cases of every switch. They are no roots.
void for_each_case_value(const Block& block, auto&& visit) {
  for_each_statement(block, [&](const Stmt& statement) {
    const auto* choice = statement.as<Switch>();
    if (choice == nullptr) return;
    for (const Switch::Case& one : choice->cases) {
      for (const Expr& value : one.values) visit(value);
    }
  });
}

/// Every node, each after its operands, so that `visit` may replace it.
void for_each_expression(MaybeConst<Expr> auto& expression, auto&& visit) {
  for (auto& operand : expression.operands) for_each_expression(operand, visit);
  visit(expression);
}

void for_each_expression(MaybeConst<Block> auto& block, auto&& visit) {
  for_each_root(block, [&](auto& root) { for_each_expression(root, visit); });
}

void for_each_expression(MaybeConst<Stmt> auto& statement, auto&& visit) {
  for_each_root(statement, [&](auto& root) { for_each_expression(root, visit); });
  for_each_block(statement, [&](auto& inner) { for_each_expression(inner, visit); });
}

/// Whether any node of the expression, the statement or the block passes the test.
bool any_expression(const auto& tree, auto&& test) {
  bool found = false;
  for_each_expression(tree, [&](const Expr& node) { found = found || test(node); });
  return found;
}

/// Whether evaluating it may do more than give a value. Any call may.
inline bool has_effects(const Expr& expression) {
  return any_expression(expression, [](const Expr& node) {
    return node.is_store() || node.function != nullptr || (node.is_place() && node.type.is_volatile) ||
           (node.op == Op::intrinsic && effect_of(node.intrinsic) >= Effect::writes);
  });
}

}  // namespace crosswarp::ir
