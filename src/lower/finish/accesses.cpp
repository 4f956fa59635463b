#include "lower/finish/accesses.hpp"

#include "ir/make.hpp"

namespace crosswarp::lower {

bool always_evaluates(const ir::Expr& node, size_t operand) { return operand == 0 || !node.is_lazy(); }

bool wants_place(const ir::Expr& node, size_t operand, bool is_read) {
  if (operand != 0) return false;
  if (node.op == ir::Op::field) return !is_read;
  return node.is_store() || node.op == ir::Op::address ||
         (node.operands[0].type.is_array() && node.op != ir::Op::aggregate);
}

ir::Expr read_through(ir::Expr pointer) {
  std::vector<ir::Expr>& parts = pointer.operands;
  const auto is_null = [](const ir::Expr& arm) { return arm.op == ir::Op::literal; };
  if (pointer.op == ir::Op::select && !is_null(parts[1]) && !is_null(parts[2]))
    return ir::make::select(std::move(parts[0]), read_through(std::move(parts[1])),
                            read_through(std::move(parts[2])));
  if (pointer.op != ir::Op::sequence) return ir::make::dereference(std::move(pointer));
  parts.back() = read_through(std::move(parts.back()));
  return ir::make::sequence(std::move(parts));
}

}  // namespace crosswarp::lower
