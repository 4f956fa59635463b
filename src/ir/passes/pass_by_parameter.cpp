#include "ir/make.hpp"
#include "ir/passes/call_graph.hpp"
#include "ir/passes/passes.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace {

void redirect(Expr& node, const Variable& variable, Variable& pointer) {
  const bool starts_with_it = !node.operands.empty() && node.operands[0].variable == &variable;
  if (starts_with_it && (node.op == Op::decay || node.op == Op::address)) {
    node = make::convert(make::use(pointer), node.type);
    return;
  }
  if (node.variable == &variable)
    node = variable.type.is_array() ? make::use(pointer) : make::dereference(make::use(pointer));
  for (Expr& operand : node.operands) redirect(operand, variable, pointer);
}

}  // namespace

Users find_users(Module& module, const std::vector<Variable*>& variables) {
  if (variables.empty()) return {};
  std::map<const Variable*, FunctionSet> naming;
  for (const Variable* variable : variables) naming.try_emplace(variable);
  for (const Function& function : module.functions) {
    for_each_expression(function.body, [&](const Expr& node) {
      if (const auto found = naming.find(node.variable); found != naming.end())
        found->second.insert(&function);
    });
  }

  const CallGraph graph(module);
  Users users;
  std::map<const Function*, std::vector<const Variable*>> needed;
  for (const auto& [variable, functions] : naming) {
    users.try_emplace(variable);
    for (const Function* user : graph.with_callers(functions)) needed[user].push_back(variable);
  }
  for (Function& function : module.functions) {
    for (const Variable* variable : needed[&function]) users[variable].push_back(&function);
  }
  return users;
}

AddedParameters pass_by_parameter(Module& module, Variable& variable) {
  return pass_by_parameter(module, variable, find_users(module, {&variable}).at(&variable));
}

AddedParameters pass_by_parameter(Module& module, Variable& variable, const std::vector<Function*>& users) {
  const Type type = Type::pointer_to(variable.type.is_array() ? variable.type.element() : variable.type);
  AddedParameters added = add_parameter(module, {.name = variable.name, .type = type}, users);
  for (Function* function : users)
    for_each_root(function->body, [&](Expr& root) { redirect(root, variable, *added.at(function)); });
  return added;
}

}  // namespace crosswarp::ir
