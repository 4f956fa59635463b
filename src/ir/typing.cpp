#include "ir/typing.hpp"

#include <algorithm>

#include "ir/module.hpp"

namespace crosswarp::ir {
namespace {

bool is_promoted(const Type& type) { return type.is_number() && type.bits() >= 32; }
bool is_promoted_integer(const Type& type) { return is_promoted(type) && type.is_integer(); }
bool can_step(const Type& type) { return type.is_pointer() && type.element().size() > 0; }

bool fits_aggregate(const Expr& node) {
  const std::vector<Expr>& parts = node.operands;
  if (node.type.is_array()) {
    return parts.size() <= node.type.count() &&
           std::ranges::all_of(parts, [&](const Expr& part) { return part.type == node.type.element(); });
  }
  if (!node.type.is_record()) return false;
  const Record& record = node.type.record();
  const size_t first = record.is_union ? node.index : 0;
  if (first + parts.size() > record.fields.size() || (record.is_union && parts.size() > 1)) return false;
  for (size_t i = 0; i < parts.size(); ++i) {
    if (parts[i].type != record.fields[first + i].type) return false;
  }
  return true;
}

bool fits_call(const Expr& node) {
  const Function* callee = node.function;
  const bool is_launch = node.op == Op::launch;
  const size_t first = is_launch ? launch_configuration_size : 0;
  if (callee == nullptr || callee->is_kernel != is_launch ||
      node.operands.size() < first + callee->parameters.size())
    return false;
  auto arguments = std::span(node.operands).subspan(first);
  if (callee->is_variadic) arguments = arguments.first(callee->parameters.size());
  return node.type == callee->result &&
         std::ranges::equal(arguments, callee->parameters, {}, &Expr::type, &Variable::type);
}

bool fits_intrinsic(const Expr& node) {
  std::vector<Type> types;
  types.reserve(node.operands.size());
  for (const Expr& operand : node.operands) types.push_back(operand.type);
  const std::optional<Signature> signature = signature_of(node.intrinsic, types);
  if (!signature || signature->parameters != types || signature->result != node.type) return false;
  const bool takes_dimension = node.intrinsic <= Intrinsic::grid_size;
  return !takes_dimension || (node.operands[0].op == Op::literal && node.operands[0].bits < 3);
}

bool fits_conversion(const Type& from, const Type& to) {
  if (to.is_void()) return true;
  const bool mixes_kinds = (from.is_pointer() && to.is_floating()) || (from.is_floating() && to.is_pointer());
  return from.is_scalar() && to.is_scalar() && !mixes_kinds;
}

bool fits_unary(const Expr& node, const Expr& operand) {
  const Type& type = operand.type;
  switch (node.op) {
    case Op::dereference:
      return type.is_pointer() && node.type == type.element();
    case Op::field:
      return type.is_record() && node.index < type.record().fields.size() &&
             node.type == type.record().fields[node.index].type;
    case Op::address:
      return operand.is_place() && node.type == Type::pointer_to(type);
    case Op::decay:
      return operand.is_place() && type.is_array() && node.type == Type::pointer_to(type.element());
    case Op::convert:
      return fits_conversion(type, node.type);
    case Op::bit_cast:
      return type.is_number() && node.type.is_number() && type.bits() == node.type.bits();
    case Op::negate:
      return is_promoted(type) && node.type == type;
    case Op::complement:
      return is_promoted_integer(type) && node.type == type;
    case Op::logical_not:
      return type.is_boolean() && node.type == type;
    default:
      return node.op >= Op::pre_increment && node.op <= Op::post_decrement && operand.is_place() &&
             (type.is_number() || can_step(type)) && node.type == type;
  }
}

// From `add` to `pointer_subtract`, whose result has the left operand's type.
bool fits_arithmetic(Op op, const Type& left, const Type& right) {
  if (op < Op::add || op > Op::pointer_subtract) return false;
  if (op <= Op::divide) return is_promoted(left) && left == right;
  if (op <= Op::bit_xor) return is_promoted_integer(left) && left == right;
  return right.is_integer() && (op <= Op::shift_right ? is_promoted_integer(left) : can_step(left));
}

bool fits_update(Op op, const Type& place, const Type& value) {
  if (place.is_pointer()) return fits_arithmetic(op, place, value);
  return place.is_scalar() && (!is_shift(op) || !place.is_floating()) &&
         fits_arithmetic(op, is_shift(op) ? i32() : value, value);
}

bool fits_binary(const Expr& node, const Expr& first, const Expr& second) {
  const Type& left = first.type;
  const Type& right = second.type;
  switch (node.op) {
    case Op::subscript:
      return (left.is_array() || can_step(left)) && right.is_integer() && node.type == left.element();
    case Op::pointer_difference:
      return can_step(left) && left == right && node.type == i64();
    case Op::logical_and:
    case Op::logical_or:
      return left.is_boolean() && right.is_boolean() && node.type.is_boolean();
    case Op::assign:
      return first.is_place() && !left.is_array() && left == right && node.type == left;
    case Op::compound_assign:
      return first.is_place() && fits_update(node.update, left, right) && node.type == left;
    default:
      if (is_comparison(node.op)) return left.is_scalar() && left == right && node.type.is_boolean();
      return fits_arithmetic(node.op, left, right) && node.type == left;
  }
}

}  // namespace

bool is_well_typed(const Expr& node) {
  const std::vector<Expr>& parts = node.operands;
  switch (node.op) {
    case Op::literal:
      return parts.empty() && node.type.is_scalar() && (!node.type.is_pointer() || node.bits == 0);
    case Op::string:
      return parts.empty() && node.type == Type::pointer_to(Type::integer(8, true));
    case Op::variable:
      return parts.empty() && node.variable != nullptr && node.type == node.variable->type;
    case Op::aggregate:
      return fits_aggregate(node);
    case Op::select:
      return parts.size() == 3 && parts[0].type.is_boolean() && parts[1].type == node.type &&
             parts[2].type == node.type && !node.type.is_array();
    case Op::sequence:
      return !parts.empty() && parts.back().type == node.type && !node.type.is_array();
    case Op::call:
    case Op::launch:
      return fits_call(node);
    case Op::intrinsic:
      return fits_intrinsic(node);
    default:
      if (parts.size() == 1) return fits_unary(node, parts[0]);
      return parts.size() == 2 && fits_binary(node, parts[0], parts[1]);
  }
}

}  // namespace crosswarp::ir
