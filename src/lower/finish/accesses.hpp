#pragma once

#include "ir/passes/places.hpp"
#include "ir/passes/purity.hpp"

/// How expressions use places.
namespace crosswarp::lower {

/// Whether the operand is evaluated whenever the node is.
bool always_evaluates(const ir::Expr& node, size_t operand);

/// Whether the node wants its operand's place, not its value. `is_read` says the same of the node itself.
bool wants_place(const ir::Expr& node, size_t operand, bool is_read);

/// Every node after its operands, and whether it is read.
void for_each_access(ir::MaybeConst<ir::Expr> auto& node, bool is_read, auto&& visit) {
  for (size_t i = 0; i < node.operands.size(); ++i)
    for_each_access(node.operands[i], !wants_place(node, i, is_read), visit);
  visit(node, is_read);
}

void for_each_access(ir::MaybeConst<ir::Block> auto& block, auto&& visit) {
  ir::for_each_root(block, [&](auto& root) { for_each_access(root, true, visit); });
}

/// The value that the pointer points to, without taking an address only to follow it.
ir::Expr read_through(ir::Expr pointer);

}  // namespace crosswarp::lower
