#pragma once

#include <string>
#include <vector>

namespace crosswarp::ptx {

struct Operand {
  std::string constraint;  ///< Without its quotes: =r, +f, l, n.
  std::string expression;  ///< The text of the C++ expression.
  std::string name;        ///< The [name], if it has one.
};

struct AsmStatement {
  std::string text;               ///< The string literals, decoded and joined.
  std::vector<Operand> operands;  ///< Outputs first.
  bool extended = true;           ///< False for asm("...") with no colon, where % has no special meaning.
  bool is_volatile = false;
  bool clobbers_memory = false;
};

struct Problem {
  std::string message;
  std::string help;
};

struct Translation {
  std::vector<std::string> statements;  ///< One line each, with its semicolon. None if there are errors.
  std::vector<std::string> headers;     ///< The runtime headers that the statements need.
  std::vector<Problem> errors;
  std::vector<Problem> warnings;
};

/// C++ statements that do what the inline PTX does. There may be none, and more than one need braces.
Translation translate_to_cpp(const AsmStatement& statement);

}  // namespace crosswarp::ptx
