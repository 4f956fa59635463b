#include <fmt/format.h>

#include "emit/rust/printer.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::rust {
namespace {

std::string_view wrapping_method(ir::Op op) {
  return op == ir::Op::add ? "wrapping_add" : op == ir::Op::subtract ? "wrapping_sub" : "wrapping_mul";
}

ir::Op opposite_of(ir::Op comparison) {
  using enum ir::Op;
  constexpr std::array opposites = {not_equal, equal, greater_equal, greater, less_equal, less};
  return opposites.at(static_cast<size_t>(comparison) - static_cast<size_t>(equal));
}

/// What an integer was widened from, if that keeps every value.
const ir::Expr& before_widening(const ir::Expr& node) {
  const auto widens = [&](const ir::Type& from) {
    return from.is_integer() && from.bits() < node.type.bits() &&
           (node.type.is_signed() || !from.is_signed());
  };
  return node.op == ir::Op::convert && node.type.is_integer() && widens(node.operands[0].type)
             ? node.operands[0]
             : node;
}

/// The unnamed literal in another integer type, if that holds it.
std::optional<ir::Expr> literal_in(const ir::Expr& node, const ir::Type& type) {
  if (node.op != ir::Op::literal || !node.text.empty() ||
      ir::make::integer(type, node.bits).bits != node.bits)
    return std::nullopt;
  ir::Expr narrow = node;
  narrow.type = type.unqualified();
  return narrow;
}

/// The bool that an integer is the 0 or 1 of, as in `(a < b) & c`.
std::optional<ir::Expr> as_boolean(const ir::Expr& node) {
  if (node.op == ir::Op::convert && node.operands[0].type.is_boolean()) return node.operands[0];
  if (node.op < ir::Op::bit_and || node.op > ir::Op::bit_xor) return std::nullopt;
  std::optional<ir::Expr> left = as_boolean(node.operands[0]);
  std::optional<ir::Expr> right = left ? as_boolean(node.operands[1]) : std::nullopt;
  return right ? std::optional(ir::make::binary(node.op, std::move(*left), std::move(*right))) : std::nullopt;
}

}  // namespace

bool Printer::is_wrapping(const ir::Expr& node) const {
  if (!node.type.is_integer() || node.type.is_signed()) return false;
  return node.op == ir::Op::negate || (node.op >= ir::Op::add && node.op <= ir::Op::multiply &&
                                       wrapping_.may_wrap(node.op, node.operands[0], node.operands[1]));
}

/// Rust finds no method of a number whose type is still open.
Code Printer::method_of(const ir::Expr& receiver, std::string_view name, std::vector<Code> arguments) {
  if (!is_untyped(receiver)) return method(value(receiver), name, arguments);
  arguments.insert(arguments.begin(), value(receiver));
  return called(fmt::format("{}::{}", type(receiver.type), name), arguments);
}

Code Printer::unary(const ir::Expr& node, Pin pin) {
  if (is_wrapping(node)) return method_of(node.operands[0], "wrapping_neg");
  return prefixed(node.op == ir::Op::negate ? "-" : "!", value(node.operands[0], pin));
}

Code Printer::arithmetic(const ir::Expr& node, Pin pin) {
  const ir::Expr& left = node.operands[0];
  const ir::Expr& right = node.operands[1];
  if (is_wrapping(node)) return method_of(left, wrapping_method(node.op), {value(right)});
  const bool is_shift = node.op >= ir::Op::shift_left;
  const Code first = value(left, is_untyped(node) ? std::min(pin, Pin::unless_default) : Pin::none);
  return infix(
      first, node.op,
      is_shift ? value(before_widening(right), right.op == ir::Op::literal ? Pin::none : Pin::unless_default)
               : value(right));
}

Code Printer::comparison(ir::Op op, const ir::Expr& left, const ir::Expr& right) {
  if (left.type.is_pointer()) {
    if (right.op == ir::Op::literal && op <= ir::Op::not_equal) {
      const Code is_null = method(value(left), "is_null");
      return op == ir::Op::equal ? is_null : prefixed("!", is_null);
    }
    const bool is_const = points_to_const(left.type) || points_to_const(right.type);
    const ir::Type common = ir::Type::pointer_to(ir::with_const(left.type.element(), is_const));
    const Code first = fit(pointer(left, is_const), common, false);
    return infix(first, op, fit(pointer(right, is_const), common, false));
  }
  const auto changes_sign = [](const ir::Expr& node) {
    return node.op == ir::Op::convert && node.type.is_integer() &&
           node.operands[0].type == ir::Type::integer(node.type.bits(), !node.type.is_signed());
  };
  if (op <= ir::Op::not_equal && changes_sign(left) && changes_sign(right))
    return comparison(op, left.operands[0], right.operands[0]);
  const ir::Expr& narrow = before_widening(left);
  if (&narrow != &left) {
    if (const std::optional<ir::Expr> limit = literal_in(right, narrow.type))
      return comparison(op, narrow, *limit);
    if (before_widening(right).type == narrow.type) return comparison(op, narrow, before_widening(right));
  }
  const Code first = value(left, is_untyped(right) ? Pin::unless_default : Pin::none);
  return infix(first, op, value(right));
}

/// A bool, or its opposite.
Code Printer::condition(const ir::Expr& node, bool is_negated) {
  using enum ir::Op;
  const std::vector<ir::Expr>& parts = node.operands;
  if (node.op == logical_not) return condition(parts[0], !is_negated);
  if (node.op == convert) {
    if (parts[0].type.is_boolean()) return condition(parts[0], is_negated);
    if (const std::optional<ir::Expr> truth = as_boolean(parts[0])) return condition(*truth, is_negated);
    return comparison(is_negated ? equal : not_equal, parts[0], ir::make::zero(parts[0].type));
  }
  // With NaN, no order holds and neither does its opposite.
  if (is_comparison(node.op) && (!is_negated || node.op <= not_equal || !parts[0].type.is_floating()))
    return comparison(is_negated ? opposite_of(node.op) : node.op, parts[0], parts[1]);
  if (is_negated) return prefixed("!", condition(node, false));
  if (node.op != logical_and && node.op != logical_or && (node.op < bit_and || node.op > bit_xor))
    return value(node);
  const Code first = value(parts[0]);
  return infix(first, node.op, value(parts[1]));
}

void Printer::write_update(const ir::Expr& node) {
  using enum ir::Op;
  const ir::Expr& target = node.operands[0];
  const ir::Type& own = target.type;
  const ir::Op op = node.update;
  const bool is_shift = op == shift_left || op == shift_right;
  // These give the same low bits in any type.
  const bool is_modular = own.is_integer() && node.operands[1].type.is_integer() &&
                          (op <= multiply || (op >= bit_and && op <= bit_xor));
  const ir::Expr& given = is_modular && before_widening(node.operands[1]).type == own
                              ? before_widening(node.operands[1])
                              : node.operands[1];
  const ir::Expr amount = is_modular ? ir::make::convert(given, own) : given;

  if (is_modular && op <= multiply) {
    const bool is_exact =
        own.bits() >= 32 && (own.is_signed() ? given.type == own || wrapping_.is_modest(given)
                                             : !wrapping_.may_wrap(op, target, given));
    if (!is_exact) return write_store(target, method_of(target, wrapping_method(op), {value(amount)}));
  }
  const bool is_narrow_shift =
      is_shift && own.bits() < 32 && (given.op != literal || given.bits >= own.bits());
  if (!own.is_volatile && own.is_number() && (is_shift ? !is_narrow_shift : amount.type == own)) {
    const std::string text =
        value(amount, is_shift && amount.op != literal ? Pin::unless_default : Pin::none).text;
    return out_.line(fmt::format("{} {}= {};", place(target, true).text, to_string(op), text));
  }
  const ir::Type computed = own.is_pointer()  ? own
                            : !is_shift       ? node.operands[1].type
                            : own.bits() < 32 ? ir::i32()
                                              : own;
  const ir::Expr result =
      ir::make::convert(ir::make::binary(op, ir::make::convert(target, computed), node.operands[1]), own);
  write_store(target, value_as(result, own));
}

}  // namespace crosswarp::emit::rust
