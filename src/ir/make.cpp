#include "ir/make.hpp"

#include <fmt/format.h>

#include <bit>
#include <stdexcept>

#include "ir/walk.hpp"

namespace crosswarp::ir::make {
namespace {

// The parts of a const or volatile record are so too.
Type with_qualifiers_of(const Type& whole, Type part) {
  if (part.is_array()) return Type::array_of(with_qualifiers_of(whole, part.element()), part.count());
  part.is_const |= whole.is_const;
  part.is_volatile |= whole.is_volatile;
  return part;
}

std::optional<Expr> convert_literal(const Expr& value, const Type& type) {
  if (value.op != Op::literal || !value.text.empty()) return std::nullopt;
  if (value.type.is_floating()) {
    const double number = value.floating_value();
    const bool is_kept = type.is_floating() && (type.bits() == 64 || static_cast<float>(number) == number);
    return is_kept ? std::optional(floating(type, number)) : std::nullopt;
  }
  const auto number = static_cast<std::int64_t>(value.bits);
  if (type.is_floating()) {
    constexpr std::int64_t exact_limit = 1 << 24;
    const bool is_kept = number <= exact_limit && number >= (value.type.is_signed() ? -exact_limit : 0);
    return is_kept ? std::optional(floating(type, static_cast<double>(number))) : std::nullopt;
  }
  if (!type.is_scalar() || (type.is_pointer() && number != 0)) return std::nullopt;
  Expr result = integer(type, value.bits);
  result.is_hexadecimal = value.is_hexadecimal;
  result.is_character = value.is_character;
  const bool is_kept =
      result.bits == value.bits && (number >= 0 || type.is_signed() == value.type.is_signed());
  return is_kept || type.is_boolean() ? std::optional(result) : std::nullopt;
}

}  // namespace

Expr integer(const Type& type, std::uint64_t value) {
  const unsigned spare = 64 - type.bits();
  if (type.is_boolean()) {
    value = value != 0 ? 1 : 0;
  } else if (type.is_signed()) {
    value = static_cast<std::uint64_t>(static_cast<std::int64_t>(value << spare) >> spare);
  } else {
    value = value << spare >> spare;
  }
  return {.type = type.unqualified(), .bits = value};
}

Expr floating(const Type& type, double value) {
  if (type.bits() == 32) value = static_cast<float>(value);
  return {.type = type.unqualified(), .bits = std::bit_cast<std::uint64_t>(value)};
}

Expr boolean(bool value) { return integer(Type::boolean(), value ? 1 : 0); }

Expr zero(const Type& type) { return {type.is_scalar() ? Op::literal : Op::aggregate, type.unqualified()}; }

Expr string(std::string text) {
  Type character = Type::integer(8, true);
  character.is_const = true;
  return {.op = Op::string, .type = Type::pointer_to(character), .text = std::move(text)};
}

Expr aggregate(const Type& type, std::vector<Expr> elements) {
  return {Op::aggregate, type.unqualified(), std::move(elements)};
}

Expr use(Variable& variable) { return {.op = Op::variable, .type = variable.type, .variable = &variable}; }

Expr dereference(Expr pointer) {
  if (pointer.op == Op::address) return std::move(pointer.operands[0]);
  const Type type = pointer.type.element();
  return {Op::dereference, type, list(std::move(pointer))};
}

Expr address(Expr place) {
  if (place.op == Op::dereference) return std::move(place.operands[0]);
  const Type type = Type::pointer_to(place.type);
  return {Op::address, type, list(std::move(place))};
}

Expr decay(Expr array) {
  const Type type = Type::pointer_to(array.type.element());
  return {Op::decay, type, list(std::move(array))};
}

Expr subscript(Expr base, Expr index) {
  if (base.op == Op::decay) return subscript(std::move(base.operands[0]), std::move(index));
  const Type type = base.type.element();
  return {Op::subscript, type, list(std::move(base), std::move(index))};
}

Expr field(Expr record, unsigned index) {
  const Type type = with_qualifiers_of(record.type, record.type.record().fields.at(index).type);
  return {.op = Op::field, .type = type, .operands = list(std::move(record)), .index = index};
}

Expr convert(Expr value, const Type& type) {
  const bool changes_access = type.is_pointer() && value.type.is_pointer() &&
                              type.element().is_volatile != value.type.element().is_volatile;
  if (value.type == type && !changes_access) return value;
  if (std::optional<Expr> literal = convert_literal(value, type)) return std::move(*literal);
  if (type.is_pointer() && value.op == Op::convert && value.operands[0].type.is_pointer() &&
      value.type.is_pointer())
    return convert(std::move(value.operands[0]), type);
  return {Op::convert, type.unqualified(), list(std::move(value))};
}

Expr bit_cast(Expr value, const Type& type) {
  return {Op::bit_cast, type.unqualified(), list(std::move(value))};
}

Expr unary(Op op, Expr operand) {
  if (op == Op::logical_not && operand.op == Op::logical_not) return std::move(operand.operands[0]);
  const Type type = operand.type.unqualified();
  return {op, type, list(std::move(operand))};
}

Expr binary(Op op, Expr left, Expr right) {
  Type type = left.type.unqualified();
  if (op == Op::pointer_difference) type = i64();
  if (op >= Op::equal) type = Type::boolean();
  return {op, type, list(std::move(left), std::move(right))};
}

Expr add_bytes(Expr pointer, Expr count) {
  return binary(Op::pointer_add, convert(std::move(pointer), Type::pointer_to(u8())), std::move(count));
}

Expr select(Expr condition, Expr if_true, Expr if_false) {
  const Type type = if_true.type.unqualified();
  return {Op::select, type, list(std::move(condition), std::move(if_true), std::move(if_false))};
}

Expr sequence(std::vector<Expr> steps) {
  std::vector<Expr> kept;
  for (Expr& step : steps) {
    if (!kept.empty() && !has_effects(kept.back())) kept.pop_back();
    if (step.op == Op::sequence) {
      std::ranges::move(step.operands, std::back_inserter(kept));
    } else {
      kept.push_back(std::move(step));
    }
  }
  if (kept.empty()) return {Op::convert, Type(), list(integer(i32(), 0))};
  if (kept.size() == 1) return std::move(kept[0]);
  const Type type = kept.back().type.unqualified();
  return {Op::sequence, type, std::move(kept)};
}

Expr assign(Expr place, Expr value) {
  const Type type = place.type.unqualified();
  return {Op::assign, type, list(std::move(place), std::move(value))};
}

Expr compound_assign(Op update, Expr place, Expr value) {
  Expr node = assign(std::move(place), std::move(value));
  node.op = Op::compound_assign;
  node.update = update;
  return node;
}

Expr call(Function& function, std::vector<Expr> arguments) {
  return {.op = Op::call,
          .type = function.result.unqualified(),
          .operands = std::move(arguments),
          .function = &function};
}

Expr intrinsic(Intrinsic which, std::vector<Expr> arguments) {
  std::vector<Type> types;
  types.reserve(arguments.size());
  for (const Expr& argument : arguments) types.push_back(argument.type);
  const std::optional<Signature> signature = signature_of(which, types);
  if (!signature)
    throw std::invalid_argument(fmt::format("'{}' does not take these arguments", to_string(which)));
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (types[i] != signature->parameters[i])
      arguments[i] = convert(std::move(arguments[i]), signature->parameters[i]);
  }
  return {
      .op = Op::intrinsic, .type = signature->result, .operands = std::move(arguments), .intrinsic = which};
}

Stmt declare(Variable& variable, std::optional<Expr> value) { return {Declare{&variable, std::move(value)}}; }

Stmt evaluate(Expr expression) { return {Evaluate{std::move(expression)}}; }

}  // namespace crosswarp::ir::make
