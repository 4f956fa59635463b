#include "builder/terms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "builder/recorder.hpp"
#include "ir/make.hpp"

namespace crosswarp::builder {
namespace {

namespace make = ir::make;

constexpr std::array operation_names = {
    "add",     "subtract",      "multiply",    "divide", "remainder", "and",  "or",
    "xor",     "shift_left",    "shift_right", "equal",  "not_equal", "less", "less_equal",
    "greater", "greater_equal", "min",         "max",    "negate",    "not",  "abs"};

constexpr std::array ir_operators = {
    ir::Op::add,        ir::Op::subtract,    ir::Op::multiply, ir::Op::divide,
    ir::Op::remainder,  ir::Op::bit_and,     ir::Op::bit_or,   ir::Op::bit_xor,
    ir::Op::shift_left, ir::Op::shift_right, ir::Op::equal,    ir::Op::not_equal,
    ir::Op::less,       ir::Op::less_equal,  ir::Op::greater,  ir::Op::greater_equal};

bool is_shift(Operation operation) {
  return operation == Operation::shift_left || operation == Operation::shift_right;
}

bool is_comparison(Operation operation) {
  return operation >= Operation::equal && operation <= Operation::greater_equal;
}

bool has_vector(const Terms& operands) { return std::ranges::any_of(operands, is_vector, &Term::kind); }

Terms all_as(Terms operands, Kind kind) {
  for (Term& operand : operands) operand = cast(operand, kind);
  return operands;
}

Term floating_constant(Kind kind, long double number) {
  const auto rounded = kind == f32_kind ? static_cast<float>(number) : static_cast<double>(number);
  const ir::Half half(rounded);
  if (std::isfinite(number) && std::isinf(kind == half_kind ? static_cast<float>(half) : rounded))
    fail<ir::TypeError>(fmt::format("the constant {} is too large for a {}", number, name_of(kind)));
  return {kind == half_kind ? bit_pattern(u16_kind, half.bits).expression
                            : make::floating(ir::Type::floating(kind.bits), rounded),
          kind};
}

Term operate_on_bools(Operation operation, const Terms& operands) {
  if (operation == Operation::complement)
    return {make::unary(ir::Op::logical_not, operands[0].expression), bool_kind};
  const ir::Op op = operation == Operation::bit_and  ? ir::Op::logical_and
                    : operation == Operation::bit_or ? ir::Op::logical_or
                    : operation == Operation::equal  ? ir::Op::equal
                                                     : ir::Op::not_equal;
  return {make::binary(op, operands[0].expression, operands[1].expression), bool_kind};
}

/// A half is computed as a float, which has enough digits for that to round as one step would.
Term operate_widened(Operation operation, const Terms& operands) {
  const Kind kind = operands[0].kind;
  const Kind wide{kind.family, 32};
  const Term result = operate(
      operation, is_shift(operation) ? Terms{cast(operands[0], wide), operands[1]} : all_as(operands, wide));
  return is_comparison(operation) ? result : cast(result, kind);
}

Term operate_on_words(Operation operation, const Terms& operands) {
  using enum ir::Intrinsic;
  const Term& first = operands[0];
  const Kind kind = first.kind;
  switch (operation) {
    case Operation::min:
      return intrinsic(is_floating(kind) ? fmin : min, kind, operands);
    case Operation::max:
      return intrinsic(is_floating(kind) ? fmax : max, kind, operands);
    case Operation::abs:
      return is_floating(kind) || is_signed(kind) ? intrinsic(is_floating(kind) ? fabs : abs, kind, operands)
                                                  : first;
    case Operation::negate:
      return {make::unary(ir::Op::negate, first.expression), kind};
    case Operation::complement:
      return {make::unary(ir::Op::complement, first.expression), kind};
    default:
      return {make::binary(operator_for(operation), first.expression, operands[1].expression),
              is_comparison(operation) ? bool_kind : kind};
  }
}

}  // namespace

long double Term::number() const {
  return is_signed(kind) ? static_cast<long double>(static_cast<std::int64_t>(expression.bits))
                         : static_cast<long double>(expression.bits);
}

Term constant(Kind kind, long double number) {
  if (is_vector(kind)) return compose(Terms(kind.count, constant(component_of(kind), number)));
  if (is_floating(kind)) return floating_constant(kind, number);
  if (number < lowest_of(kind) || number > highest_of(kind))
    fail<ir::TypeError>(fmt::format("the constant {:.0f} does not fit the type {}", number, name_of(kind)));
  const std::uint64_t bits = number < 0 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(number))
                                        : static_cast<std::uint64_t>(number);
  return {make::integer(Recorder::current().type_of(kind), bits), kind};
}

Term bit_pattern(Kind kind, std::uint64_t bits) {
  Term term{make::integer(ir::Type::integer(kind.bits, false), bits), kind};
  term.expression.is_hexadecimal = true;
  return term;
}

std::string_view name_of(Operation operation) { return operation_names.at(static_cast<size_t>(operation)); }

ir::Op operator_for(Operation operation) { return ir_operators.at(static_cast<size_t>(operation)); }

void check_operand(Operation operation, Kind kind, const Term& right) {
  if (!right.is_literal() || is_floating(kind)) return;
  if ((operation == Operation::divide || operation == Operation::remainder) && right.number() == 0)
    fail<ir::TypeError>("an integer is divided by the constant 0");
  if (is_shift(operation) && (right.number() < 0 || right.number() >= std::max(kind.bits, 32U)))
    fail<ir::TypeError>(
        fmt::format("a value of type {} is shifted by {:.0f} bits", name_of(kind), right.number()));
}

Term operate(Operation operation, const Terms& operands) {
  const Kind kind = operands[0].kind;
  check_operand(operation, kind, operands.back());
  if (has_half_instruction(operation, operands)) return operate_on_halves(operation, operands);
  if (has_vector(operands)) {
    return by_components(name_of(operation), operands,
                         [&](const Terms& parts) { return operate(operation, parts); });
  }
  if (kind == bool_kind) return operate_on_bools(operation, operands);
  return kind.bits < 32 ? operate_widened(operation, operands) : operate_on_words(operation, operands);
}

Term intrinsic(ir::Intrinsic which, Kind result, const Terms& operands) {
  std::vector<ir::Expr> arguments;
  arguments.reserve(operands.size());
  for (const Term& operand : operands) arguments.push_back(operand.expression);
  return {make::intrinsic(which, std::move(arguments)), result};
}

Term math(ir::Intrinsic which, const Terms& operands) {
  if (which == ir::Intrinsic::fma && has_half_instruction(Operation::multiply, operands))
    return operate_on_halves(Operation::multiply, operands);
  if (has_vector(operands))
    return by_components(to_string(which), operands, [&](const Terms& parts) { return math(which, parts); });
  if (operands[0].kind == half_kind) {
    const Term result = math(which, all_as(operands, f32_kind));
    return result.kind == f32_kind ? to_half(result) : result;
  }
  Term result = intrinsic(which, operands[0].kind, operands);
  if (result.expression.type != operands[0].expression.type)
    result.kind = result.expression.type.is_boolean() ? bool_kind : i32_kind;
  return result;
}

Term cast(const Term& value, Kind kind) {
  if (value.kind == kind) return value;
  if (is_vector(kind)) {
    return by_components(name_of(kind) + "_from", {value},
                         [&](const Terms& parts) { return cast(parts[0], component_of(kind)); });
  }
  if (kind == half_kind) return to_half(value);
  if (value.kind == half_kind) return cast(half_to_float(value), kind);
  // The IR saturates only to 32 or 64 bits.
  if (is_floating(value.kind) && kind.bits < 32 && kind != bool_kind) {
    const Term above = operate(Operation::max, {cast(value, i32_kind), constant(i32_kind, lowest_of(kind))});
    return cast(operate(Operation::min, {above, constant(i32_kind, highest_of(kind))}), kind);
  }
  return {make::convert(value.expression, Recorder::current().type_of(kind)), kind};
}

Term bit_cast(const Term& value, Kind kind) {
  const ir::Type type = Recorder::current().type_of(kind);
  const bool keeps_bits = type.is_floating() == value.expression.type.is_floating();
  return {keeps_bits ? make::convert(value.expression, type) : make::bit_cast(value.expression, type), kind};
}

Term select(const Term& condition, const Term& if_true, const Term& if_false) {
  return {make::select(condition.expression, if_true.expression, if_false.expression), if_true.kind};
}

}  // namespace crosswarp::builder
