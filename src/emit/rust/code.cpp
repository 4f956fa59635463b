#include "emit/rust/code.hpp"

#include <fmt/format.h>

#include <cmath>

#include "ir/make.hpp"
#include "support/text.hpp"

namespace crosswarp::emit::rust {
namespace {

Precedence binding_of(ir::Op op) {
  using enum ir::Op;
  if (op == add || op == subtract) return Precedence::sum;
  if (op <= remainder) return Precedence::product;
  if (op == bit_and) return Precedence::bit_and;
  if (op == bit_or) return Precedence::bit_or;
  if (op == bit_xor) return Precedence::bit_xor;
  if (op <= shift_right) return Precedence::shift;
  if (op <= greater_equal) return Precedence::comparison;
  return op == logical_and ? Precedence::logical_and : Precedence::logical_or;
}

/// The loosest operand that reads clearly beside such an operator.
Precedence loosest_beside(Precedence own) {
  if (own <= Precedence::logical_and) return Precedence::comparison;
  if (own == Precedence::comparison) return Precedence::bit_or;
  return own == Precedence::sum ? Precedence::product : Precedence::cast;
}

Code signed_as(bool is_negative, std::string magnitude) {
  return is_negative ? Code{'-' + magnitude, Precedence::prefix} : Code{std::move(magnitude)};
}

bool is_printable(const ir::Expr& literal) {
  return literal.is_character && literal.type.is_integer() && literal.bits > 0 && literal.bits < 0x7f;
}

/// `MAX` or `MIN`, where the literal is the wide type's.
std::string_view limit_name(const ir::Expr& literal) {
  const ir::Type& type = literal.type;
  if (literal.is_hexadecimal || type.bits() < 32) return {};
  const std::uint64_t top = std::uint64_t{1} << (type.bits() - 1);
  if (literal.bits == ir::make::integer(type, type.is_signed() ? top - 1 : ~std::uint64_t{0}).bits)
    return "MAX";
  return type.is_signed() && literal.bits == ir::make::integer(type, top).bits ? "MIN" : "";
}

Code floating_digits(const ir::Expr& literal) {
  const double value = literal.floating_value();
  const std::string type = scalar_name(literal.type);
  if (std::isnan(value)) return signed_as(std::signbit(value), type + "::NAN");
  if (std::isinf(value)) return {type + (value < 0 ? "::NEG_INFINITY" : "::INFINITY")};
  // The shortest that reads back as the same number.
  std::string digits = literal.type.bits() == 32 ? fmt::format("{}", std::fabs(static_cast<float>(value)))
                                                 : fmt::format("{}", std::fabs(value));
  digits = replace_all(replace_all(digits, "e+", "e"), "e-0", "e-");
  if (digits.find_first_of(".e") == std::string::npos) digits += ".0";
  return signed_as(std::signbit(value), digits);
}

Code integer_digits(const ir::Expr& literal) {
  const std::string type = scalar_name(literal.type);
  if (const std::string_view limit = limit_name(literal); !limit.empty())
    return {fmt::format("{}::{}", type, limit)};
  if (is_printable(literal)) {
    const char character = static_cast<char>(literal.bits);
    const std::string text = in_quotes({&character, 1});
    const Code byte{character == '\'' ? R"(b'\'')" : "b'" + text.substr(1, text.size() - 2) + '\''};
    return literal.type == ir::u8() ? byte : cast(byte, type);
  }
  const bool is_negative = literal.type.is_signed() && static_cast<std::int64_t>(literal.bits) < 0;
  const std::uint64_t magnitude = is_negative ? 0 - literal.bits : literal.bits;
  return signed_as(is_negative,
                   literal.is_hexadecimal ? fmt::format("{:#x}", magnitude) : std::to_string(magnitude));
}

}  // namespace

std::string Code::within(Precedence least) const { return precedence < least ? '(' + text + ')' : text; }

Code prefixed(std::string_view prefix, const Code& operand) {
  const bool would_double = prefix == "-" && operand.text.starts_with('-');
  return {std::string(prefix) + operand.within(would_double ? Precedence::postfix : Precedence::prefix),
          Precedence::prefix};
}

Code infix(const Code& left, ir::Op op, const Code& right) {
  const Precedence own = binding_of(op);
  Precedence least_left = loosest_beside(own);
  if (left.precedence == own && own != Precedence::comparison && own != Precedence::shift) least_left = own;
  if (left.ends_in_type && (op == ir::Op::less || op == ir::Op::shift_left)) least_left = Precedence::postfix;
  return {fmt::format("{} {} {}", left.within(least_left), to_string(op), right.within(loosest_beside(own))),
          own, right.ends_in_type && right.precedence >= loosest_beside(own)};
}

Code cast(const Code& operand, std::string_view type) {
  return {fmt::format("{} as {}", operand.within(Precedence::cast), type), Precedence::cast, true};
}

std::string listed(const std::vector<Code>& items) {
  std::string text;
  for (const Code& item : items) text += (text.empty() ? "" : ", ") + item.text;
  return text;
}

Code called(std::string_view name, const std::vector<Code>& arguments) {
  return {fmt::format("{}({})", name, listed(arguments))};
}

Code method(const Code& receiver, std::string_view name, const std::vector<Code>& arguments) {
  return {receiver.within(Precedence::postfix) + '.' + called(name, arguments).text};
}

std::string scalar_name(const ir::Type& type) { return to_string(type.unqualified()); }

bool is_bare_number(const ir::Expr& literal) {
  if (literal.type.is_floating()) return std::isfinite(literal.floating_value());
  return literal.type.is_integer() && !is_printable(literal) && limit_name(literal).empty();
}

Code literal_code(const ir::Expr& literal, bool has_suffix) {
  if (literal.type.is_boolean()) return {literal.bits != 0 ? "true" : "false"};
  Code code = literal.type.is_floating() ? floating_digits(literal) : integer_digits(literal);
  if (has_suffix && is_bare_number(literal)) code.text += '_' + scalar_name(literal.type);
  return code;
}

std::string in_quotes(std::string_view bytes) {
  constexpr std::string_view special("\n\t\r\"\\\0", 6);
  constexpr std::string_view escapes = "ntr\"\\0";
  std::string text = "\"";
  for (const char byte : bytes) {
    if (const size_t which = special.find(byte); which != std::string_view::npos) {
      text += {'\\', escapes[which]};
    } else if (byte < ' ' || byte > '~') {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    } else {
      text += byte;
    }
  }
  return text + '"';
}

}  // namespace crosswarp::emit::rust
