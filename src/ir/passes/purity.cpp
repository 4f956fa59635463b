#include "ir/passes/purity.hpp"

#include "ir/passes/places.hpp"

namespace crosswarp::ir {

bool Purity::is_pure(const Function& function) {
  const auto [entry, is_new] = known_.try_emplace(&function, false);
  if (is_new)
    entry->second = !any_expression(function.body, [&](const Expr& node) { return writes_memory(node); });
  return entry->second;
}

bool Purity::writes_memory(const Expr& node) {
  if (node.function != nullptr)
    return node.op == Op::launch || node.function->is_external || !is_pure(*node.function);
  if (node.op == Op::intrinsic) return effect_of(node.intrinsic) >= Effect::writes;
  if (!node.is_store()) return node.is_place() && node.type.is_volatile;
  const Variable* target = variable_of(node.operands[0]);
  return target == nullptr || target->storage != Storage::local;
}

}  // namespace crosswarp::ir
