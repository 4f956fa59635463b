#pragma once

#include <string>
#include <vector>

#include "ptx/statement.hpp"

namespace crosswarp::ptx {

struct Translation {
  std::vector<std::string> statements;  ///< One line each, with its semicolon. None if there are errors.
  std::vector<std::string> headers;     ///< The runtime headers that the statements need.
  std::vector<Problem> errors;
  std::vector<Problem> warnings;
};

/// C++ statements that do what the inline PTX does. There may be none, and more than one need braces.
Translation translate_to_cpp(const AsmStatement& statement);

}  // namespace crosswarp::ptx
