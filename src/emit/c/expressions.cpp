#include <fmt/format.h>

#include <algorithm>

#include "emit/c/conversions.hpp"
#include "emit/c/layout.hpp"
#include "emit/c/printer.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::c {
namespace {

using ir::Expr;
using ir::Op;

/// The text of an array of characters, if it reads as a string.
std::optional<std::string> as_string(const Expr& array) {
  const std::string text = characters_of(array).value_or("");
  const bool is_readable = std::ranges::all_of(text, [](char one) { return one >= ' ' || one == '\n'; });
  return is_readable && !text.empty() && text.size() < array.type.count() ? std::optional(text)
                                                                          : std::nullopt;
}

bool starts_with_scalar(const ir::Type& type) {
  if (type.is_array()) return type.count() > 0 && starts_with_scalar(type.element());
  if (!type.is_record()) return true;
  const ir::Record& record = type.record();
  return !record.is_vector && !record.fields.empty() && starts_with_scalar(record.fields[0].type);
}

}  // namespace

Code Printer::expression(const Expr& node) {
  const auto operand = [&] { return expression(node.operands[0]); };
  switch (node.op) {
    case Op::literal:
      return literal(node);
    case Op::string:
      return {string_literal(node.text)};
    case Op::aggregate:
      if (node.type.is_record() && built_in_name(node.type.record())) return built_in_value(node);
      return {fmt::format("({}){}", type_name(node.type), initializer(node))};
    case Op::variable:
      return {names_.of(*node.variable)};
    case Op::subscript:
      return {fmt::format("{}[{}]", operand().within(Precedence::postfix), counted(node.operands[1]).text)};
    case Op::field:
      return member(node);
    case Op::address:
      return prefixed("&", operand());
    case Op::decay:
      return operand();
    case Op::convert:
      return conversion(node);
    case Op::bit_cast:
      if (node.type.is_floating() == node.operands[0].type.is_floating())
        return cast(node.operands[0], node.type);
      return reinterpretation(node.operands[0], node.type);
    case Op::negate:
    case Op::complement: {
      const Unconverted bare(node.operands[0]);
      return prefixed(to_string(node.op),
                      promoted(bare.type()) == node.type ? expression(bare.node()) : operand());
    }
    case Op::logical_not:
      return prefixed("!", condition(node.operands[0]));
    case Op::dereference:
    case Op::pre_increment:
    case Op::pre_decrement:
      return prefixed(to_string(node.op), operand());
    case Op::post_increment:
    case Op::post_decrement:
      return {operand().within(Precedence::postfix) + std::string(to_string(node.op))};
    case Op::select:
      return choice(node);
    case Op::sequence: {
      std::vector<std::string> steps;
      steps.reserve(node.operands.size());
      for (const Expr& step : node.operands) steps.push_back(expression(step).within(Precedence::assignment));
      return {listed(steps), Precedence::comma};
    }
    case Op::assign:
    case Op::compound_assign:
      return store(node);
    case Op::call:
      return called(names_.of(*node.function), assigned_operands(node));
    case Op::intrinsic:
      return intrinsic(node);
    default:
      return binary(node);
  }
}

Code Printer::literal(const Expr& node) {
  if (node.type.is_pointer()) return {"NULL"};
  if (!node.text.empty() && is_predefined(node)) return {node.text};
  Code value = literal_code(node);
  const std::string* name = names_.of_constant(node);
  if (name == nullptr) return value;
  constants_[*name] = value.precedence == Precedence::postfix ? value.text : '(' + value.text + ')';
  return {*name};
}

Code Printer::member(const Expr& node) {
  const Expr& owner = node.operands[0];
  const ir::Record& record = owner.type.record();
  const bool is_indirect = owner.op == Op::dereference;
  return {expression(is_indirect ? owner.operands[0] : owner).within(Precedence::postfix) +
          (is_indirect ? "->" : ".") + names_.of(record.fields[node.index])};
}

Code Printer::cast(const Expr& value, const ir::Type& type) {
  return prefixed('(' + type_name(type.unqualified()) + ')', expression(value));
}

Code Printer::conversion(const Expr& node) {
  const Expr& value = node.operands[0];
  if (node.type.is_boolean() && !value.type.is_boolean()) {
    const auto [left, right] = balanced(value, ir::make::zero(value.type));
    return infix(left, Op::not_equal, right);
  }
  if (value.type.is_floating() && node.type.is_integer()) return truncation(value, node.type);
  // As in `(float)(int)flag`, C promotes on the way.
  const Unconverted bare(value);
  const bool is_promotion = value.type.is_integer() && promoted(bare.type()) == value.type;
  return cast(is_promotion && node.type.is_number() ? bare.node() : value, node.type);
}

Code Printer::assigned(const Expr& node) {
  if (node.op == Op::convert && node.type.is_pointer() && node.type.element().is_void()) {
    const ir::Type& from = node.operands[0].type;
    const bool keeps_qualifiers = from.is_pointer() && !from.element().is_array() &&
                                  from.element().is_const <= node.type.element().is_const &&
                                  from.element().is_volatile <= node.type.element().is_volatile;
    if (keeps_qualifiers) return expression(node.operands[0]);
  }
  return expression(Unconverted(node).node());
}

std::vector<Code> Printer::assigned_operands(const Expr& node) {
  std::vector<Code> operands;
  operands.reserve(node.operands.size());
  for (const Expr& operand : node.operands) operands.push_back(assigned(operand));
  return operands;
}

Code Printer::counted(const Expr& node) {
  const Unconverted bare(node);
  const ir::Type& from = bare.type();
  const bool keeps_value = node.op == Op::literal || (from.bits() < node.type.bits() && !from.is_floating() &&
                                                      (node.type.is_signed() || !from.is_signed()));
  return expression(keeps_value ? bare.node() : node);
}

Code Printer::condition(const Expr& node) {
  // OpenCL C takes no floating condition.
  if (node.op != Op::convert || node.operands[0].type.is_floating()) return expression(node);
  return counted(node.operands[0]);
}

/// Two operands of one type, without the conversions that C makes to bring them to it.
std::pair<Code, Code> Printer::balanced(const Expr& left, const Expr& right) {
  if (left.type.is_number()) {
    const Unconverted bare_left(left);
    const Unconverted bare_right(right);
    for (const auto& [one, other] :
         {std::pair{&bare_left.node(), &bare_right.node()}, std::pair{&left, &bare_right.node()},
          std::pair{&bare_left.node(), &right}}) {
      if (common_type(one->type, other->type) == left.type) return {expression(*one), expression(*other)};
    }
  }
  return {expression(left), expression(right)};
}

Code Printer::binary(const Expr& node) {
  const Expr& left = node.operands[0];
  const Expr& right = node.operands[1];
  if (node.op >= Op::logical_and) return infix(condition(left), node.op, condition(right));
  if (node.type.is_pointer()) return infix(expression(left), node.op, counted(right));
  if (is_shift(node.op)) {
    const Unconverted bare(left);
    return infix(expression(promoted(bare.type()) == node.type ? bare.node() : left), node.op,
                 counted(right));
  }
  const auto [one, other] = balanced(left, right);
  return infix(one, node.op, other);
}

Code Printer::choice(const Expr& node) {
  const auto [if_true, if_false] = balanced(node.operands[1], node.operands[2]);
  const Code code = condition(node.operands[0]);
  const bool is_logical = code.precedence <= Precedence::logical_and ||
                          code.precedence == Precedence::equality || code.precedence == Precedence::relation;
  const std::string test = code.within(is_logical ? Precedence::logical_or : Precedence::prefix);
  return {aligned(fmt::format(
              "{1}{0}{2}", soft_space, test,
              aligned(fmt::format("? {1}{0}: {2}", soft_space, if_true.within(Precedence::logical_or),
                                  if_false.within(Precedence::conditional))))),
          Precedence::conditional};
}

Code Printer::store(const Expr& node) {
  const Expr& place = node.operands[0];
  const Expr& value = node.operands[1];
  const bool is_update = node.op == Op::compound_assign;
  Code code;
  if (!is_update) {
    code = assigned(value);
  } else if (place.type.is_pointer() || is_shift(node.update)) {
    code = counted(value);
  } else {
    const Unconverted bare(value);
    code = expression(common_type(place.type, bare.type()) == value.type ? bare.node() : value);
  }
  return {fmt::format("{} {}= {}", expression(place).text, is_update ? to_string(node.update) : "",
                      code.within(Precedence::assignment)),
          Precedence::assignment};
}

std::string Printer::initializer(const Expr& node) {
  const ir::Record* record = node.type.is_record() ? &node.type.record() : nullptr;
  if (node.op != Op::aggregate || (record != nullptr && built_in_name(*record)))
    return assigned(node).within(Precedence::assignment);
  if (node.operands.empty()) return starts_with_scalar(node.type) ? "{0}" : "{}";
  if (const std::optional<std::string> text = as_string(node)) return string_literal(*text);

  const bool names_fields =
      record != nullptr && (record->is_union || std::ranges::any_of(layout_of(*record).members, [](auto one) {
                              return one.padding != 0;
                            }));
  std::vector<std::string> items;
  for (const Expr& part : node.operands) {
    const size_t index = node.index + items.size();
    items.push_back((names_fields ? '.' + names_.of(record->fields[index]) + " = " : "") + initializer(part));
  }
  return '{' + listed(items) + '}';
}

}  // namespace crosswarp::emit::c
