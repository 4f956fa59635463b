#pragma once

#include <map>

#include "ir/module.hpp"

namespace crosswarp::ir {

/// Knows which functions change nothing but their own locals.
class Purity {
 public:
  bool is_pure(const Function& function);
  /// Whether the node itself, apart from its operands and from a store to a local, changes anything.
  bool writes_memory(const Expr& node);

 private:
  std::map<const Function*, bool> known_;
};

}  // namespace crosswarp::ir
