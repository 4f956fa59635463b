#pragma once

#include <string>

#include "ir/module.hpp"

namespace crosswarp::ir {

/// For `inspect --ir` and for tests. Names that repeat get a number: `i`, `i.2`.
std::string to_text(const Module& module);
std::string to_text(const Function& function);

}  // namespace crosswarp::ir
