#include "ir/expression.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace crosswarp::ir {

bool Expr::is_place() const {
  if (op == Op::field) return operands[0].is_place();
  if (op == Op::subscript) return operands[0].type.is_pointer() || operands[0].is_place();
  return op == Op::variable || op == Op::dereference;
}

double Expr::floating_value() const { return std::bit_cast<double>(bits); }

bool is_zero(const Expr& value) {
  if (value.op == Op::aggregate) return std::ranges::all_of(value.operands, is_zero);
  return value.op == Op::literal && value.bits == 0;
}

std::optional<std::string> characters_of(const Expr& aggregate) {
  if (!aggregate.type.is_array() || aggregate.type.element() != Type::integer(8, true)) return std::nullopt;
  std::string text;
  for (const Expr& element : aggregate.operands) {
    if (element.op != Op::literal) return std::nullopt;
    text += static_cast<char>(element.bits);
  }
  text.erase(text.find_last_not_of('\0') + 1);
  return text;
}

std::string_view to_string(Op op) {
  constexpr auto spellings = std::to_array<std::string_view>({"literal",  "string",   "aggregate",
                                                              "variable", "*",        "[]",
                                                              ".",        "&",        "decay",
                                                              "convert",  "bit_cast", "-",
                                                              "~",        "!",        "+",
                                                              "-",        "*",        "/",
                                                              "%",        "&",        "|",
                                                              "^",        "<<",       ">>",
                                                              "+",        "-",        "-",
                                                              "==",       "!=",       "<",
                                                              "<=",       ">",        ">=",
                                                              "&&",       "||",       "?:",
                                                              ",",        "=",        "compound_assign",
                                                              "++",       "--",       "++",
                                                              "--",       "call",     "intrinsic",
                                                              "launch"});
  static_assert(spellings.size() == static_cast<size_t>(Op::launch) + 1);
  return spellings.at(static_cast<size_t>(op));
}

}  // namespace crosswarp::ir
