#include "emit/opencl/plan.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::opencl {
namespace {

/// The address space in the type that OpenCL C gives the pointer.
Space target_of(const ir::Expr& pointer, const Plan& plan) {
  if (pointer.op == ir::Op::variable) {
    const auto found = plan.targets.find(pointer.variable);
    return found == plan.targets.end() ? Space::generic : found->second;
  }
  if (ir::takes_address(pointer)) {
    const ir::Expr& whole = ir::whole_of(pointer.operands[0]);
    return whole.op == ir::Op::variable ? plan.space_of(*whole.variable) : target_of(whole.operands[0], plan);
  }
  if (pointer.op == ir::Op::select || pointer.op == ir::Op::sequence)
    return target_of(pointer.operands.back(), plan);
  const bool is_derived = pointer.op == ir::Op::pointer_add || pointer.op == ir::Op::pointer_subtract;
  return is_derived || pointer.is_store() ? target_of(pointer.operands[0], plan) : Space::generic;
}

void make_generic(ir::Expr& pointer, const Plan& plan) {
  if (target_of(pointer, plan) == Space::generic) return;
  const ir::Type type = pointer.type.unqualified();
  pointer = {ir::Op::convert, type, ir::make::list(std::move(pointer))};
}

/// Only a global pointer has the bits of its generic form: the first shared variable can be at 0.
void expose_bits(ir::Expr& pointer, const Plan& plan) {
  if (target_of(pointer, plan) != Space::global) make_generic(pointer, plan);
}

void unify_node(ir::Expr& node, const Plan& plan) {
  if (node.operands.empty() || !node.operands.back().type.is_pointer()) return;
  ir::Expr& last = node.operands.back();
  if (node.op == ir::Op::convert && !node.type.is_pointer()) expose_bits(last, plan);
  if (node.op != ir::Op::select && node.op != ir::Op::pointer_difference && !is_comparison(node.op)) return;
  ir::Expr& other = node.operands[node.operands.size() - 2];
  if (target_of(other, plan) == target_of(last, plan)) return;
  // A comparison converts its right operand to the type of the left.
  if (node.op != ir::Op::select && node.type.is_boolean() && other.op != ir::Op::literal &&
      target_of(other, plan) == Space::generic)
    return;
  const bool tests_for_null =
      node.type.is_boolean() && (last.op == ir::Op::literal || other.op == ir::Op::literal);
  for (ir::Expr* pointer : {&other, &last}) (tests_for_null ? expose_bits : make_generic)(*pointer, plan);
}

}  // namespace

Space Plan::space_of(const ir::Variable& variable) const {
  if (variable.storage == ir::Storage::local) return Space::private_memory;
  if (variable.storage == ir::Storage::shared) return Space::local;
  return in_constant_memory.contains(&variable) ? Space::constant : Space::global;
}

void unify_spaces(ir::Module& module, const Plan& plan) {
  for (ir::Function& function : module.functions) {
    for_each_expression(function.body, [&](ir::Expr& node) {
      unify_node(node, plan);
      // No prototype converts printf's arguments.
      if (!node.is(ir::Intrinsic::print)) return;
      for (ir::Expr& argument : node.operands) {
        if (argument.type.is_pointer()) make_generic(argument, plan);
      }
    });
  }
}

}  // namespace crosswarp::emit::opencl
