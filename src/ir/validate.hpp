#pragma once

#include <string>
#include <vector>

#include "ir/module.hpp"

namespace crosswarp::ir {

struct Violation {
  Location location;
  std::string message;
};

/// What breaks the IR's rules: types, places, scopes, jumps and layouts. Empty for a valid module.
std::vector<Violation> validate(const Module& module);

}  // namespace crosswarp::ir
