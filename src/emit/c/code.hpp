#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ir/expression.hpp"

/// The syntax of C's expressions.
namespace crosswarp::emit::c {

/// From the loosest to the tightest.
enum class Precedence : std::uint8_t {
  comma,
  assignment,
  conditional,
  logical_or,
  logical_and,
  bit_or,
  bit_xor,
  bit_and,
  equality,
  relation,
  shift,
  sum,
  product,
  prefix,
  postfix,
};

/// A printed expression, for a line of `Writer`.
struct Code {
  std::string text;
  Precedence precedence = Precedence::postfix;

  /// The text, in parentheses if it binds less tightly than `least`.
  [[nodiscard]] std::string within(Precedence least) const;
};

Code prefixed(std::string_view prefix, const Code& operand);
/// For an operator from `add` to `logical_or`. Adds the parentheses that C needs, and those that readers do.
Code infix(const Code& left, ir::Op op, const Code& right);
Code called(std::string_view name, const std::vector<Code>& arguments);

/// A number or a bool. It has the literal's type, or `int` if that is narrower.
Code literal_code(const ir::Expr& literal);
std::string string_literal(std::string_view bytes);

}  // namespace crosswarp::emit::c
