#pragma once

#include <string>
#include <vector>

namespace crosswarp::ptx {

struct Operand {
  std::string constraint;  ///< Without its quotes: =r, +f, l, n.
  std::string expression;  ///< The text of the C++ expression.
  std::string name;        ///< The [name], if it has one.

  [[nodiscard]] bool is_updated() const { return constraint.starts_with('+'); }
  [[nodiscard]] bool is_output() const { return constraint.starts_with('=') || is_updated(); }
  [[nodiscard]] bool is_constant() const { return constraint == "n"; }
};

struct AsmStatement {
  std::string text;               ///< The string literals, decoded and joined.
  std::vector<Operand> operands;  ///< Outputs first.
  bool extended = true;           ///< False for asm("...") with no colon, where % has no special meaning.
  bool is_volatile = false;
  bool clobbers_memory = false;
  bool in_macro =
      true;  ///< In a #define, where a name may stand for any expression. False gives terser code.
  bool in_kernel = false;  ///< Directly in a __global__ function, where `exit` is a return.
};

struct Problem {
  std::string message;
  std::string help;

  bool operator==(const Problem&) const = default;
};

}  // namespace crosswarp::ptx
