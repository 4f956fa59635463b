#include "ir/make.hpp"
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

AddedParameters pass_by_parameter(Module& module, Variable& variable) {
  const Type type = Type::pointer_to(variable.type.is_array() ? variable.type.element() : variable.type);
  AddedParameters added = add_parameter(module, {.name = variable.name, .type = type},
                                        [&](const Expr& node) { return node.variable == &variable; });
  for (Function& function : module.functions) {
    if (!added.contains(&function)) continue;
    for_each_root(function.body, [&](Expr& root) { redirect(root, variable, *added.at(&function)); });
  }
  return added;
}

}  // namespace crosswarp::ir
