#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "project/import/budget.hpp"

namespace crosswarp::project::importer::cmake {

struct Argument {
  enum class Kind : std::uint8_t { unquoted, quoted, bracket };

  std::string text;  ///< With its escapes and references still in it.
  Kind kind = Kind::unquoted;
};

struct Statement {
  std::string name;  ///< In lower case.
  std::vector<Argument> arguments;
  unsigned line = 0;
  std::vector<Statement> body;      ///< Of if, foreach, while, function, macro and block.
  std::vector<Statement> branches;  ///< The elseif and else of an if, each with its body.
};

/// Throws NotUnderstood for what CMake would not parse.
std::vector<Statement> parse(std::string_view text, Budget& budget);

}  // namespace crosswarp::project::importer::cmake
