#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ir/expression.hpp"

/// The syntax of Rust's expressions.
namespace crosswarp::emit::rust {

/// From the loosest to the tightest.
enum class Precedence : std::uint8_t {
  braced,  ///< A block, an `if` or a struct: clear only by itself.
  logical_or,
  logical_and,
  comparison,
  bit_or,
  bit_xor,
  bit_and,
  shift,
  sum,
  product,
  cast,
  prefix,
  postfix,
};

struct Code {
  std::string text;
  Precedence precedence = Precedence::postfix;
  bool ends_in_type = false;  ///< A `<` after it would open the type's arguments.

  /// The text, in parentheses if it binds less tightly than `least`.
  [[nodiscard]] std::string within(Precedence least) const;
};

Code prefixed(std::string_view prefix, const Code& operand);
/// For an operator from `add` to `logical_or`. Adds the parentheses that Rust needs, and those that readers
/// do.
Code infix(const Code& left, ir::Op op, const Code& right);
Code cast(const Code& operand, std::string_view type);
Code called(std::string_view name, const std::vector<Code>& arguments = {});
Code method(const Code& receiver, std::string_view name, const std::vector<Code>& arguments = {});
std::string listed(const std::vector<Code>& items);

/// Of a bool or a number.
std::string scalar_name(const ir::Type& type);
/// Whether the literal is printed as digits, which have no type of their own.
bool is_bare_number(const ir::Expr& literal);
/// A bool or a number.
Code literal_code(const ir::Expr& literal, bool has_suffix = false);
/// The bytes between double quotes. Those beyond ASCII suit only a C string or a byte string.
std::string in_quotes(std::string_view bytes);

}  // namespace crosswarp::emit::rust
