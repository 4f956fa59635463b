#include "emit/opencl/plan.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::opencl {
namespace {

/// Replaces with zero each scalar of the value that `is_late`, and adds a statement that stores it.
void defer_scalars(ir::Expr& value, const ir::Expr& place, const auto& is_late, ir::Block& stores) {
  if (value.op == ir::Op::aggregate) {
    for (unsigned i = 0; i < value.operands.size(); ++i) {
      if (!ir::any_expression(value.operands[i], is_late)) continue;
      defer_scalars(value.operands[i],
                    value.type.is_array() ? ir::make::subscript(place, ir::make::integer(ir::i32(), i))
                                          : ir::make::field(place, value.index + i),
                    is_late, stores);
    }
  } else if (ir::any_expression(value, is_late)) {
    stores.push_back(ir::make::evaluate(ir::make::assign(place, std::move(value))));
    value = ir::make::zero(place.type);
  }
}

}  // namespace

void add_initializer(ir::Module& module, Plan& plan) {
  ir::Block stores;
  ir::VariableSet declared;
  for (ir::Variable& variable : module.globals) {
    if (!variable.is_host_visible) declared.insert(&variable);
    if (!variable.initial_value) continue;
    const auto is_late = [&](const ir::Expr& node) {
      // Of the literals here, only the numbers that stand for functions have names.
      if (variable.is_host_visible)
        return variable.differs_from_host && (node.variable != nullptr || !node.text.empty());
      return node.variable != nullptr && !declared.contains(node.variable);
    };
    const size_t before = stores.size();
    defer_scalars(*variable.initial_value, ir::make::use(variable), is_late, stores);
    if (stores.size() > before && variable.storage == ir::Storage::constant)
      variable.storage = ir::Storage::device;
  }
  if (stores.empty()) return;
  module.functions.push_back(
      {.name = "cw_initialize",
       .body = std::move(stores),
       .is_kernel = true,
       .comment = "// Runs once, before any other kernel: only the device knows these values."});
  plan.initializer = &module.functions.back();
}

}  // namespace crosswarp::emit::opencl
