#include "emit/c/code.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>

#include "emit/c/writer.hpp"
#include "support/text.hpp"

namespace crosswarp::emit::c {
namespace {

using ir::Op;

Precedence precedence_of(Op op) {
  switch (op) {
    case Op::multiply:
    case Op::divide:
    case Op::remainder:
      return Precedence::product;
    case Op::shift_left:
    case Op::shift_right:
      return Precedence::shift;
    case Op::bit_and:
      return Precedence::bit_and;
    case Op::bit_xor:
      return Precedence::bit_xor;
    case Op::bit_or:
      return Precedence::bit_or;
    case Op::equal:
    case Op::not_equal:
      return Precedence::equality;
    case Op::logical_and:
      return Precedence::logical_and;
    case Op::logical_or:
      return Precedence::logical_or;
    default:
      return op >= Op::less ? Precedence::relation : Precedence::sum;
  }
}

/// The loosest operand that reads clearly beside such an operator.
Precedence clear_beside(Precedence own) {
  if (own <= Precedence::logical_and) return Precedence::equality;
  if (own == Precedence::equality || own == Precedence::relation) return Precedence::sum;
  return own == Precedence::sum ? Precedence::product : Precedence::prefix;
}

Code with_sign(bool is_negative, const Code& magnitude) {
  return is_negative ? prefixed("-", magnitude) : magnitude;
}

Code floating_code(double value, bool is_single) {
  const double magnitude = std::fabs(value);
  if (!std::isfinite(value)) {
    const Code name{std::isnan(value) ? "NAN" : "INFINITY"};
    return with_sign(std::signbit(value), is_single ? name : prefixed("(double)", name));
  }
  // The shortest that reads back as the same number.
  std::array<char, 32> buffer{};
  char* const end = buffer.data() + buffer.size();
  std::string digits(buffer.data(), is_single
                                        ? std::to_chars(buffer.data(), end, static_cast<float>(magnitude)).ptr
                                        : std::to_chars(buffer.data(), end, magnitude).ptr);
  digits = replace_all(replace_all(replace_all(digits, "e+0", "e"), "e+", "e"), "e-0", "e-");
  if (digits.find_first_of(".e") == std::string::npos) digits += ".0";
  return with_sign(std::signbit(value), {is_single ? digits + 'f' : digits});
}

Code character_code(char character) {
  if (character == '\0') return {R"('\0')"};
  if (character == '\'') return {R"('\'')"};
  std::string text = string_literal({&character, 1});
  text.front() = text.back() = '\'';
  return {text};
}

Code integer_code(const ir::Expr& literal) {
  const ir::Type& type = literal.type;
  const bool is_negative = type.is_signed() && static_cast<std::int64_t>(literal.bits) < 0;
  const std::uint64_t magnitude = is_negative ? 0 - literal.bits : literal.bits;
  const std::string suffix =
      std::string(!type.is_signed() && type.bits() >= 32 ? "u" : "") + (type.bits() == 64 ? "L" : "");
  if (is_negative && type.bits() >= 32 && magnitude == std::uint64_t{1} << (type.bits() - 1))
    return {fmt::format("-{}{} - 1", magnitude - 1, suffix), Precedence::sum};
  if (!literal.is_hexadecimal) return with_sign(is_negative, {fmt::format("{}{}", magnitude, suffix)});
  // In hexadecimal, a number that fills its type is unsigned by itself.
  const bool fills_type = magnitude >> (type.bits() - 1) != 0;
  return with_sign(is_negative, {fmt::format("{:#x}{}", magnitude, fills_type ? "" : suffix)});
}

}  // namespace

std::string Code::within(Precedence least) const {
  return precedence < least ? '(' + aligned(text) + ')' : text;
}

Code prefixed(std::string_view prefix, const Code& operand) {
  const bool would_join = prefix == "-" && operand.text.starts_with('-');
  return {std::string(prefix) + operand.within(would_join ? Precedence::postfix : Precedence::prefix),
          Precedence::prefix};
}

Code infix(const Code& left, Op op, const Code& right) {
  const Precedence own = precedence_of(op);
  const Precedence least = clear_beside(own);
  const bool is_chain = left.precedence == own && (own < Precedence::equality || own > Precedence::shift);
  return {aligned(fmt::format("{} {}{}{}", left.within(is_chain ? own : least), to_string(op), soft_space,
                              right.within(least))),
          own};
}

Code called(std::string_view name, const std::vector<Code>& arguments) {
  std::vector<std::string> items;
  items.reserve(arguments.size());
  for (const Code& argument : arguments) items.push_back(argument.within(Precedence::assignment));
  return {fmt::format("{}({})", name, listed(items))};
}

Code literal_code(const ir::Expr& literal) {
  if (literal.type.is_boolean()) return {literal.bits != 0 ? "true" : "false"};
  if (literal.type.is_floating()) return floating_code(literal.floating_value(), literal.type.bits() == 32);
  const bool is_int = literal.type.bits() < 32 || literal.type == ir::i32();
  if (literal.is_character && is_int && literal.bits < 0x80)
    return character_code(static_cast<char>(literal.bits));
  return integer_code(literal);
}

std::string string_literal(std::string_view bytes) {
  constexpr std::string_view special = "\n\t\r\"\\";
  constexpr std::string_view escapes = "ntr\"\\";
  std::string text = "\"";
  for (const char byte : bytes) {
    if (const size_t which = special.find(byte); which != std::string_view::npos) {
      text += {'\\', escapes[which]};
    } else if (byte < ' ' || byte > '~') {
      text += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    } else {
      // Two question marks start a trigraph.
      if (byte == '?' && text.back() == '?') text += '\\';
      text += byte;
    }
  }
  return text + '"';
}

}  // namespace crosswarp::emit::c
