#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "ptx/statement.hpp"

namespace crosswarp::ptx {

struct Token {
  enum class Kind : std::uint8_t { name, modifier, number, operand, punctuation, end };

  Kind kind = Kind::end;
  std::string text;         ///< A modifier's lacks its dot.
  std::size_t operand = 0;  ///< What %0 or %[name] refers to.
};

/// The statement's tokens, then one of kind `end`. Throws Refusal.
std::vector<Token> tokenize(const AsmStatement& statement);

}  // namespace crosswarp::ptx
