#include "lower/finish/accesses.hpp"

#include "ir/make.hpp"

namespace crosswarp::lower {

const ir::Expr& whole_of(const ir::Expr& place) {
  const bool is_part =
      place.op == ir::Op::field || (place.op == ir::Op::subscript && place.operands[0].type.is_array());
  return is_part ? whole_of(place.operands[0]) : place;
}

bool always_evaluates(const ir::Expr& node, size_t operand) {
  return operand == 0 ||
         (node.op != ir::Op::select && node.op != ir::Op::logical_and && node.op != ir::Op::logical_or);
}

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

bool Purity::is_pure(const ir::Function& function) {
  const auto [entry, is_new] = known_.try_emplace(&function, false);
  if (is_new)
    entry->second =
        !ir::any_expression(function.body, [&](const ir::Expr& node) { return writes_memory(node); });
  return entry->second;
}

bool Purity::writes_memory(const ir::Expr& node) {
  if (node.function != nullptr)
    return node.op == ir::Op::launch || node.function->is_external || !is_pure(*node.function);
  if (node.op == ir::Op::intrinsic) return ir::effect_of(node.intrinsic) >= ir::Effect::writes;
  if (!node.is_store()) return node.is_place() && node.type.is_volatile;
  const ir::Variable* target = whole_of(node.operands[0]).variable;
  return target == nullptr || target->storage != ir::Storage::local;
}

}  // namespace crosswarp::lower
