#pragma once

#include <functional>
#include <vector>

#include "ir/module.hpp"

namespace crosswarp::ir {

/// New variables for the expressions of one statement. They are declared just before it.
class Temporaries {
 public:
  Temporaries(Module& module, Block& declarations) : module_(module), declarations_(declarations) {}

  /// A variable, not yet set, that can hold the value and is named after it.
  Variable& add_for(const Expr& value);
  /// Replaces the value with a variable, which a new step sets.
  void keep_value(Expr& value, std::vector<Expr>& steps);
  /// Does that to the pointers and indices that lead to the place.
  void keep_address(Expr& place, std::vector<Expr>& steps);

 private:
  Module& module_;
  Block& declarations_;
};

/// Lets `rewrite` change each whole expression of the block.
void rewrite_roots(Module& module, Block& block, const std::function<void(Expr&, Temporaries&)>& rewrite);

}  // namespace crosswarp::ir
