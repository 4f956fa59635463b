#pragma once

#include <optional>
#include <string>
#include <vector>

#include "frontend/tokens.hpp"

namespace crosswarp::rewrite {

/// The tokens from `first` up to, but not including, `end`.
struct TokenRange {
  size_t first = 0;
  size_t end = 0;
};

/// The parts of a GNU `asm` statement.
struct AsmSyntax {
  struct Operand {
    std::string name;
    TokenRange constraint;
    TokenRange expression;
  };
  TokenRange text;
  std::vector<Operand> operands;
  size_t end = 0;  ///< One past the closing bracket.
  bool extended = false;
  bool is_volatile = false;
  bool clobbers_memory = false;
};

bool is_asm_keyword(const frontend::Token& token);

/// Nothing if macros or directives hide the statement's structure.
std::optional<AsmSyntax> read_asm(const frontend::TokenFile& tokens, size_t keyword);

/// The joined value of the tokens, if all are string literals.
std::optional<std::string> literal_text(const frontend::TokenFile& tokens, TokenRange range);

}  // namespace crosswarp::rewrite
