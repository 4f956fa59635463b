#pragma once

#include "ir/passes/places.hpp"

namespace crosswarp::emit::rust {

/// Tells the unsigned arithmetic that counts and indexes, which reads best with operators, from the rest,
/// which is spelled `wrapping_add` and so on. A port turns overflow checks off, so the operators wrap too.
class Wrapping {
 public:
  Wrapping() = default;
  explicit Wrapping(const ir::Function& function);

  /// Of `add`, `subtract` or `multiply`.
  [[nodiscard]] bool may_wrap(ir::Op op, const ir::Expr& left, const ir::Expr& right) const;
  /// Whether it looks like a count or an index: not negative, and far from the type's limit.
  [[nodiscard]] bool is_modest(const ir::Expr& node) const;

 private:
  [[nodiscard]] bool keeps_modest(const ir::Expr& store) const;

  ir::VariableSet unbounded_;
};

}  // namespace crosswarp::emit::rust
