#include "ir/make.hpp"
#include "ir/passes/passes.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace {

void simplify_node(Expr& node) {
  if (node.op != Op::field && node.op != Op::convert) return;
  Expr& operand = node.operands[0];
  if (node.op == Op::convert) {
    const bool was_boolean = operand.op == Op::convert && operand.operands[0].type.is_boolean();
    if (node.type.is_boolean() && was_boolean) node = Expr(std::move(operand.operands[0]));
    return;
  }
  if (operand.op != Op::aggregate || operand.type.record().is_union || node.type.is_array()) return;
  Expr value = make::zero(node.type);
  for (size_t i = 0; i < operand.operands.size(); ++i) {
    if (i != node.index && has_effects(operand.operands[i])) return;
  }
  if (node.index < operand.operands.size()) value = std::move(operand.operands[node.index]);
  node = std::move(value);
}

}  // namespace

void simplify(Module& module) {
  for (Function& function : module.functions) for_each_expression(function.body, simplify_node);
}

}  // namespace crosswarp::ir
