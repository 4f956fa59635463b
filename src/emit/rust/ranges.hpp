#pragma once

#include <optional>

#include "ir/passes/places.hpp"

namespace crosswarp::emit::rust {

/// The values that a loop gives the last variable of its setup.
struct Range {
  const ir::Variable* counter = nullptr;
  ir::Expr low;
  ir::Expr high;
  bool is_inclusive = false;
  bool is_reversed = false;
  std::optional<ir::Expr> stride;  ///< If it is not 1.
};

/// Nothing unless `for` over a range does exactly what the loop does. Pointers may reach `exposed` variables.
std::optional<Range> range_of(const ir::Loop& loop, const ir::VariableSet& exposed, bool is_host);

}  // namespace crosswarp::emit::rust
