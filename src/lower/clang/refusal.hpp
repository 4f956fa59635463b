#pragma once

#include <string>

#include "support/diagnostic.hpp"

namespace crosswarp::lower {

/// Thrown at a construct that the IR cannot express. It costs the function that it is in.
struct Refusal {
  std::string message;
  std::string help = "rewrite this code without it";
  Code code = Code::unsupported_construct;
};

}  // namespace crosswarp::lower
