#pragma once

#include <set>

#include "ir/walk.hpp"

/// What places and pointers are made from.
namespace crosswarp::ir {

using VariableSet = std::set<const Variable*>;

/// Whether the node selects a part of its first operand: a field, or an element of an array.
inline bool is_part(const Expr& node) {
  return node.op == Op::field || (node.op == Op::subscript && node.operands[0].type.is_array());
}

inline bool takes_address(const Expr& node) { return node.op == Op::address || node.op == Op::decay; }

/// The whole of which the node is a part: for `p[i].a[j]`, `p[i]`.
template <MaybeConst<Expr> Node>
Node& whole_of(Node& node) {
  return is_part(node) ? whole_of(node.operands[0]) : node;
}

/// The variable that is the place or holds it. Null if a pointer leads to it.
inline Variable* variable_of(const Expr& place) { return whole_of(place).variable; }

/// The type without its array bounds.
const Type& innermost(const Type& type);
Type with_const(Type type, bool is_const);

/// The variables that the block stores to by name, in whole or in part.
VariableSet stored_variables(const Block& block);
/// The variables whose address the block takes, in whole or in part.
VariableSet exposed_variables(const Block& block);

bool mentions(const auto& tree, const Variable& variable) {
  return any_expression(tree, [&](const Expr& node) { return node.variable == &variable; });
}

}  // namespace crosswarp::ir
