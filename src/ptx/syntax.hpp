// PTX as it is written, before names and types are known.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ptx/lexer.hpp"

namespace crosswarp::ptx::syntax {

struct Number {
  enum class Kind : std::uint8_t { integer, single_precision, double_precision };

  Kind kind = Kind::integer;
  std::uint64_t bits = 0;
  bool is_hexadecimal = false;
};

/// A number, or else a name or an asm operand.
struct Term {
  std::optional<Number> number;
  Token token;
  std::string selector;  ///< The x of %tid.x, or the b0 of %1.b0.
  bool negated = false;
};

struct Argument {
  enum class Shape : std::uint8_t { single, pair, vector, address };  ///< a  a|b  {a, b}  [a + 4]

  Shape shape = Shape::single;
  std::vector<Term> terms;
};

struct Instruction {
  std::size_t scope = 0;
  std::optional<Term> guard;
  std::string opcode;  ///< Or the name of a label.
  bool is_label = false;
  std::vector<std::string> modifiers;
  std::vector<Argument> arguments;

  /// "mul.hi.u32"
  [[nodiscard]] std::string spelling() const;
};

struct Declaration {
  std::string type;
  std::string name;
  std::optional<std::uint64_t> count;  ///< t<3> declares t0, t1 and t2.
};

struct Scope {
  std::optional<std::size_t> parent;
  std::vector<Declaration> registers;
};

struct Block {
  std::vector<Scope> scopes;
  std::vector<Instruction> instructions;
};

/// Throws Refusal.
Block read_block(const AsmStatement& statement);

}  // namespace crosswarp::ptx::syntax
