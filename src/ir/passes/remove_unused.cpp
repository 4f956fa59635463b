#include "ir/passes/call_graph.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

void note_use(const Expr& node, VariableSet& used) {
  if (node.op != Op::variable || !used.insert(node.variable).second || !node.variable->initial_value) return;
  for_each_expression(*node.variable->initial_value, [&](const Expr& part) { note_use(part, used); });
}

// A constant whose uses were all folded is such a declaration.
bool is_idle(const Stmt& statement, const VariableSet& used) {
  const auto* declaration = statement.as<Declare>();
  return declaration != nullptr && !used.contains(declaration->variable) &&
         (!declaration->value || declaration->value->op == Op::literal);
}

void remove_idle(Block& block, const VariableSet& used) {
  for (size_t i = 0; i < block.size(); ++i) {
    for_each_block(block[i], [&](Block& inner) { remove_idle(inner, used); });
    if (i + 1 < block.size() && is_idle(block[i], used))
      block[i + 1].follows_blank_line |= block[i].follows_blank_line;
  }
  std::erase_if(block, [&](const Stmt& statement) { return is_idle(statement, used); });
}

}  // namespace

void remove_unused(Module& module) {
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
  for (Function& function : module.functions) remove_idle(function.body, used);
}

}  // namespace crosswarp::ir
