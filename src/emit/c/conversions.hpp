#pragma once

#include <optional>

#include "ir/expression.hpp"

/// The conversions that C makes by itself.
namespace crosswarp::emit::c {

using ir::promoted;

/// The type in which C computes with two numbers.
ir::Type common_type(const ir::Type& left, const ir::Type& right);

/// A node, seen without its conversion between numbers, or a promotion before that. An integer literal is
/// seen as an `int`, if it fits.
class Unconverted {
 public:
  explicit Unconverted(const ir::Expr& node);

  [[nodiscard]] const ir::Expr& node() const { return literal_ ? *literal_ : *node_; }
  [[nodiscard]] const ir::Type& type() const { return node().type; }

 private:
  const ir::Expr* node_;
  std::optional<ir::Expr> literal_;
};

}  // namespace crosswarp::emit::c
