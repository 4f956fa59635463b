#include "ir/make.hpp"
#include "ir/passes/passes.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace {

const Expr& without_conversions(const Expr& node) {
  return node.op == Op::convert && node.operands[0].type.is_integer() ? without_conversions(node.operands[0]) : node;
}

bool is_literal(const Expr& node, std::uint64_t value) {
  const Expr& bare = without_conversions(node);
  return bare.op == Op::literal && bare.bits == value;
}

bool is_shift_node(const Expr& node) { return node.op == Op::shift_left || node.op == Op::shift_right; }

void clamp(Expr& shift) {
  const Expr& count = without_conversions(shift.operands[1]);
  if (count.op == Op::literal && count.bits < shift.type.bits()) return;
  shift = make::intrinsic(shift.op == Op::shift_left ? Intrinsic::shift_left_clamped : Intrinsic::shift_right_clamped,
                          std::move(shift.operands));
}

void clamp_node(Expr& node) {
  if (node.op == Op::subtract && is_literal(node.operands[1], 1)) {
    Expr& first = node.operands[0].op == Op::convert ? node.operands[0].operands[0] : node.operands[0];
    if (first.op == Op::shift_left && is_literal(first.operands[0], 1)) clamp(first);
  }
  if (!is_shift_node(node)) return;
  const Expr& value = without_conversions(node.operands[0]);
  const Expr& count = without_conversions(node.operands[1]);
  const bool is_full_mask = (value.op == Op::complement && is_literal(value.operands[0], 0)) ||
                            is_literal(value, make::integer(node.type, ~std::uint64_t{0}).bits);
  const bool counts_from_width = count.op == Op::subtract && is_literal(count.operands[0], node.type.bits());
  if (is_full_mask || counts_from_width || count.op == Op::literal) clamp(node);
}

/// `x << n | x >> (32 - n)` gives the same either way, and compilers know it as a rotation.
bool is_rotation(const Expr& node) {
  if (node.op != Op::bit_or || !is_shift_node(node.operands[0]) || !is_shift_node(node.operands[1])) return false;
  const Variable* rotated = node.operands[0].operands[0].variable;
  return rotated != nullptr && rotated == node.operands[1].operands[0].variable &&
         node.operands[0].op != node.operands[1].op;
}

void clamp_tree(Expr& node) {
  if (is_rotation(node)) return;
  for (Expr& operand : node.operands) clamp_tree(operand);
  clamp_node(node);
}

}  // namespace

void clamp_shifts(Module& module) {
  for (Function& function : module.functions)
    for_each_statement(function.body, [](Stmt& statement) { for_each_root(statement, clamp_tree); });
}

}  // namespace crosswarp::ir
