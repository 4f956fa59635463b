#include "ir/passes/call_graph.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/places.hpp"
#include "ir/passes/purity.hpp"

namespace crosswarp::ir {
namespace {

void note_use(const Expr& node, VariableSet& used) {
  if (node.op != Op::variable || !used.insert(node.variable).second || !node.variable->initial_value) return;
  for_each_expression(*node.variable->initial_value, [&](const Expr& part) { note_use(part, used); });
}

// A constant whose uses were all folded is such a declaration.
bool is_unused_constant(const Stmt& statement, const VariableSet& used) {
  const auto* declaration = statement.as<Declare>();
  if (declaration == nullptr || used.contains(declaration->variable)) return false;
  const std::optional<Expr>& value = declaration->value;
  return !value || value->op == Op::literal;
}

void remove_idle(Block& block, const auto& is_idle) {
  for (size_t i = 0; i < block.size(); ++i) {
    for_each_block(block[i], [&](Block& inner) { remove_idle(inner, is_idle); });
    if (i + 1 < block.size() && is_idle(block[i]))
      block[i + 1].follows_blank_line |= block[i].follows_blank_line;
  }
  std::erase_if(block, is_idle);
}

// A handle, such as a cooperative group, has no use left once its methods are inlined. One may be made from
// another.
void remove_unused_handles(Function& function, Purity& purity) {
  const auto is_from_library = [&](const Expr& value) {
    return value.type.is_record() && value.op == Op::call && value.function->is_library &&
           !any_expression(value,
                           [&](const Expr& node) { return node.is_store() || purity.writes_memory(node); });
  };
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    VariableSet used;
    for_each_expression(function.body, [&](const Expr& node) { used.insert(node.variable); });
    remove_idle(function.body, [&](const Stmt& statement) {
      const auto* declaration = statement.as<Declare>();
      const bool is_idle = declaration != nullptr && !used.contains(declaration->variable) &&
                           declaration->value && is_from_library(*declaration->value);
      has_changed |= is_idle;
      return is_idle;
    });
  }
}

}  // namespace

void remove_unused(Module& module) {
  Purity purity;
  for (Function& function : module.functions) remove_unused_handles(function, purity);
  const CallGraph graph(module);
  FunctionSet reached;
  for (const Function& function : module.functions) {
    if (function.is_kernel) reached.merge(graph.reached_from(function));
  }
  module.functions.remove_if([&](const Function& one) { return !one.is_kernel && !reached.contains(&one); });

  VariableSet used;
  for (const Function& function : module.functions)
    for_each_expression(function.body, [&](const Expr& node) { note_use(node, used); });
  for (Variable& variable : module.globals) {
    if (variable.is_host_visible) note_use({.op = Op::variable, .variable = &variable}, used);
  }
  module.globals.remove_if([&](const Variable& variable) { return !used.contains(&variable); });
  for (Function& function : module.functions)
    remove_idle(function.body, [&](const Stmt& statement) { return is_unused_constant(statement, used); });
}

}  // namespace crosswarp::ir
