#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

VariableSet holders_under(const Block& block, bool (*test)(const Expr&)) {
  VariableSet holders;
  for_each_expression(block, [&](const Expr& node) {
    if (test(node)) holders.insert(variable_of(node.operands[0]));
  });
  holders.erase(nullptr);
  return holders;
}

}  // namespace

const Type& innermost(const Type& type) { return type.is_array() ? innermost(type.element()) : type; }

Type with_const(Type type, bool is_const) {
  if (type.is_array()) return Type::array_of(with_const(type.element(), is_const), type.count());
  type.is_const = is_const;
  return type;
}

VariableSet stored_variables(const Block& block) {
  return holders_under(block, [](const Expr& node) { return node.is_store(); });
}

VariableSet exposed_variables(const Block& block) { return holders_under(block, takes_address); }

}  // namespace crosswarp::ir
