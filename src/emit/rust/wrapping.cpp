#include "emit/rust/wrapping.hpp"

#include <algorithm>

namespace crosswarp::emit::rust {
namespace {

bool is_one(const ir::Expr& node) { return node.op == ir::Op::literal && node.bits == 1; }

/// `a + b - 1`, `blockDim.x - 1` and `N - 2` stay above zero.
bool is_safe_difference(const ir::Expr& left, const ir::Expr& right) {
  if (left.op == ir::Op::literal && right.op == ir::Op::literal) return left.bits >= right.bits;
  return is_one(right) &&
         (left.op == ir::Op::add || left.is(ir::Intrinsic::block_size) || left.is(ir::Intrinsic::grid_size));
}

}  // namespace

Wrapping::Wrapping(const ir::Function& function) {
  const ir::Block& body = function.body;
  // The library's functions are given any word.
  if (function.is_library) unbounded_.insert(function.parameters.begin(), function.parameters.end());
  size_t known = 0;
  do {
    known = unbounded_.size();
    for_each_statement(body, [&](const ir::Stmt& statement) {
      const auto* declaration = statement.as<ir::Declare>();
      if (declaration != nullptr && declaration->value && !is_modest(*declaration->value))
        unbounded_.insert(declaration->variable);
    });
    for_each_expression(body, [&](const ir::Expr& node) {
      if (ir::takes_address(node) || (node.is_store() && !keeps_modest(node)))
        unbounded_.insert(ir::variable_of(node.operands[0]));
    });
  } while (known != unbounded_.size());
}

bool Wrapping::keeps_modest(const ir::Expr& store) const {
  const ir::Expr& place = store.operands[0];
  const ir::Expr& value = store.operands.back();
  if (store.op == ir::Op::assign) {
    return is_modest(value) && !any_expression(value, [&](const ir::Expr& node) {
             return node.op == ir::Op::multiply && place.variable != nullptr &&
                    ir::mentions(node, *place.variable);
           });
  }
  if (store.update == ir::Op::multiply || store.update == ir::Op::shift_left)
    return value.op == ir::Op::literal && value.bits <= 4;
  return store.update != ir::Op::bit_xor && store.update != ir::Op::subtract && is_modest(value);
}

bool Wrapping::may_wrap(ir::Op op, const ir::Expr& left, const ir::Expr& right) const {
  return !is_modest(left) || !is_modest(right) ||
         (op == ir::Op::subtract && !is_safe_difference(left, right));
}

bool Wrapping::is_modest(const ir::Expr& node) const {
  using enum ir::Op;
  const std::vector<ir::Expr>& parts = node.operands;
  const auto are_modest = [&](size_t first) {
    return std::all_of(parts.begin() + static_cast<std::ptrdiff_t>(first), parts.end(),
                       [&](const ir::Expr& part) { return is_modest(part); });
  };
  if (node.type.is_boolean() || (node.type.is_integer() && !node.type.is_signed() && node.type.bits() < 32))
    return true;
  switch (node.op) {
    case literal:
      return node.bits <= (node.type.bits() == 64 ? 1U << 31 : node.text.empty() ? 1U << 16 : 1U << 24);
    case variable:
      return !unbounded_.contains(node.variable);
    case field:
      return is_modest(parts[0]);
    case convert:
      return parts[0].type.is_integer()
                 ? is_modest(parts[0]) || (parts[0].type == ir::u32() && node.type.bits() == 64)
                 : parts[0].type.is_boolean();
    case subtract:
      return !may_wrap(subtract, parts[0], parts[1]);
    case aggregate:
    case add:
    case multiply:
    case divide:
      return are_modest(0);
    case shift_left:
      return parts[1].op == literal && parts[1].bits <= 24 && is_modest(parts[0]) &&
             (parts[0].op == literal || parts[1].bits <= 8);
    case shift_right:
      return is_modest(parts[0]);
    case remainder:
    case bit_and:
    case select:
      return are_modest(1);
    case intrinsic:
      return node.intrinsic <= ir::Intrinsic::lane_index || node.is(ir::Intrinsic::popcount) ||
             ((node.is(ir::Intrinsic::min) || node.is(ir::Intrinsic::max)) && are_modest(0));
    default:
      return false;
  }
}

}  // namespace crosswarp::emit::rust
