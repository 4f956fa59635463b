// Values, and the conversions between them.
#include <fmt/format.h>

#include <algorithm>

#include "emit/rust/printer.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::rust {
namespace {

bool is_pointer_cast(const ir::Expr& node) {
  return node.op == ir::Op::convert && node.type.is_pointer() && node.operands[0].type.is_pointer();
}

/// The literal that a conversion of an unnamed one gives, where no rounding mode or limit is in doubt.
std::optional<ir::Expr> folded(const ir::Expr& node) {
  if (node.op != ir::Op::convert) return std::nullopt;
  const ir::Expr& given = node.operands[0];
  if (given.op != ir::Op::literal || !given.text.empty()) return std::nullopt;
  if (given.type.is_floating() && node.type.is_floating())
    return ir::make::floating(node.type, given.floating_value());
  if (!given.type.is_integer() || !node.type.is_integer()) return std::nullopt;
  ir::Expr result = ir::make::integer(node.type, given.bits);
  result.is_hexadecimal = given.is_hexadecimal && !node.type.is_signed();
  result.is_character = given.is_character;
  return result;
}

/// The integer before any casts that keep all the bits which the target takes.
const ir::Expr& before_needless_casts(const ir::Expr& node, const ir::Type& target) {
  const bool is_needless = node.op == ir::Op::convert && target.is_integer() && node.type.is_integer() &&
                           node.operands[0].type.is_integer() && node.type.bits() >= target.bits() &&
                           node.operands[0].op != ir::Op::literal;
  return is_needless ? before_needless_casts(node.operands[0], target) : node;
}

/// Where Rust's `as` would saturate, compilers convert to this wider integer and cut it.
std::optional<ir::Type> intermediate_for(const ir::Type& target, bool is_host) {
  if (target.bits() < 32) return ir::Type::integer(32, is_host || target.is_signed());
  return is_host && target == ir::u32() ? std::optional(ir::i64()) : std::nullopt;
}

}  // namespace

Code Printer::value(const ir::Expr& node, Pin pin) {
  if (!node.type.is_pointer()) return other_value(node, pin);
  return fit(pointer(node, points_to_const(node.type)), node.type, false);
}

Code Printer::value_as(const ir::Expr& node, const ir::Type& target) {
  if (!target.is_pointer()) {
    if (!target.is_array() || is_same_in_rust(node.type, target)) return value(node);
    ir::Expr retyped = node;
    retyped.type = target;
    return value(retyped);
  }
  if (is_pointer_cast(node)) return value_as(node.operands[0], target);
  if (node.op == ir::Op::literal) return called(points_to_const(target) ? "null" : "null_mut");
  return fit(pointer(node, points_to_const(target)), target, true);
}

/// Any but the pointers that `pointer` makes itself.
Code Printer::other_value(const ir::Expr& node, Pin pin) {
  using enum ir::Op;
  if (node.is_place() && node.type.is_volatile)
    return unsafely(method(this->address(node, true).code, "load_volatile"));
  switch (node.op) {
    case literal:
      return this->literal(node, pin);
    case string:
      if (node.text.find('\0') == std::string::npos) return method({'c' + in_quotes(node.text)}, "as_ptr");
      return method(method({'b' + in_quotes(node.text + '\0')}, "as_ptr"), "cast::<i8>");
    case aggregate:
      return this->aggregate(node);
    case variable:
    case dereference:
    case subscript:
    case field:
      return place(node, false);
    case convert:
      if (const std::optional<ir::Expr> result = folded(node)) return this->literal(*result, pin);
      return node.type.is_boolean() ? condition(node, false) : conversion(node);
    case bit_cast:
      return reinterpretation(node);
    case negate:
    case complement:
      return unary(node, pin);
    case pointer_difference:
      return unsafely(cast(method(value(node.operands[0]), "offset_from",
                                  {value_as(node.operands[1], ir::Type::pointer_to(ir::with_const(
                                                                  node.operands[0].type.element(), true)))}),
                           "i64"));
    case select:
      return choice(node, pin);
    case sequence:
      return block(node, pin);
    case call:
      return this->call(node);
    case launch:
      return this->launch(node);
    case intrinsic:
      return this->intrinsic(node);
    default:
      return node.type.is_boolean() ? condition(node, false) : arithmetic(node, pin);
  }
}

Code Printer::literal(const ir::Expr& node, Pin pin) {
  if (node.type.is_pointer())
    return called(
        fmt::format("{}::<{}>", points_to_const(node.type) ? "null" : "null_mut", type(node.type.element())));
  if (const Names::Constant* constant = names_.constant_for(node)) {
    const Code name{use(constant)};
    return constant->literal.type == node.type ? name : cast(name, type(node.type));
  }
  const bool is_default = node.type == ir::i32() || node.type == ir::f64();
  return literal_code(node, pin == Pin::always || (pin == Pin::unless_default && !is_default));
}

Code Printer::choice(const ir::Expr& node, Pin pin) {
  const std::vector<ir::Expr>& parts = node.operands;
  const auto arm = [&](const ir::Expr& given, Pin own) {
    const Code code = node.type.is_pointer()
                          ? fit(pointer(given, points_to_const(node.type)), node.type, false)
                          : value(given, own);
    return given.op == ir::Op::sequence && code.precedence == Precedence::braced ? code.text
                                                                                 : "{ " + code.text + " }";
  };
  // A cast that follows would give its type to a bare literal in either arm.
  const Pin first = pin == Pin::always || is_untyped(node) ? pin : Pin::none;
  const Pin second = pin == Pin::always ? pin : Pin::none;
  const std::string test = value(parts[0]).text;
  const std::string if_true = arm(parts[1], first);
  const bool is_chain = parts[2].op == ir::Op::select && is_same_in_rust(parts[2].type, node.type);
  return {fmt::format("if {} {} else {}", test, if_true,
                      is_chain ? choice(parts[2], second).text : arm(parts[2], second)),
          Precedence::braced};
}

Code Printer::block(const ir::Expr& node, Pin pin) {
  const size_t first = out_.count();
  for (const ir::Expr& step : std::span(node.operands).first(node.operands.size() - 1)) write_effect(step);
  const std::string steps = out_.take_joined(first);
  const Code result = value(node.operands.back(), pin);
  return {fmt::format("{{ {}{} }}", steps, result.text), Precedence::braced};
}

Code Printer::cast_operand(const ir::Expr& node) {
  using enum ir::Op;
  const bool passes_type_in = node.op == literal || node.op == negate || node.op == complement ||
                              node.op == select || node.op == sequence || folded(node);
  return value(node, passes_type_in ? Pin::always : Pin::unless_default);
}

Code Printer::conversion(const ir::Expr& node) {
  const ir::Expr& given = before_needless_casts(node.operands[0], node.type);
  Code code = cast_operand(given);
  if (given.type == node.type) return code;
  if (given.type.is_boolean() && !node.type.is_integer()) code = cast(code, "u8");
  if (given.type.is_floating() && node.type.is_integer()) {
    if (const std::optional<ir::Type> wider =
            intermediate_for(node.type, function_ != nullptr && function_->is_host))
      code = cast(code, type(*wider));
  }
  return cast(code, type(node.type));
}

Code Printer::reinterpretation(const ir::Expr& node) {
  const ir::Expr& given = node.operands[0];
  const ir::Type word = ir::Type::integer(node.type.bits(), false);
  if (given.type.is_floating() == node.type.is_floating()) return conversion(node);
  if (node.type.is_floating())
    return called(type(node.type) + "::from_bits", {value(ir::make::convert(given, word))});
  const Code bits = method_of(given, "to_bits");
  return node.type == word ? bits : cast(bits, type(node.type));
}

/// Whether Rust must infer its type from where it is used.
bool Printer::is_untyped(const ir::Expr& node) const {
  using enum ir::Op;
  const std::vector<ir::Expr>& parts = node.operands;
  if (node.op == literal)
    return node.type.is_pointer() || (is_bare_number(node) && names_.constant_for(node) == nullptr);
  if (!node.type.is_number() || is_wrapping(node)) return false;
  if (node.op == variable) return untyped_.contains(node.variable);
  if (const std::optional<ir::Expr> result = folded(node)) return is_untyped(*result);
  if (node.op == negate || node.op == complement || node.op == shift_left || node.op == shift_right)
    return is_untyped(parts[0]);
  if (node.op >= add && node.op <= bit_xor) return is_untyped(parts[0]) && is_untyped(parts[1]);
  if (node.op == select) return is_untyped(parts[1]) && is_untyped(parts[2]);
  if (node.op == sequence) return is_untyped(parts.back());
  if (node.op != convert && node.op != bit_cast) return false;
  const ir::Expr& given = before_needless_casts(parts[0], node.type);
  return given.type == node.type && is_untyped(given);
}

}  // namespace crosswarp::emit::rust
