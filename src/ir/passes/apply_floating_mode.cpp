#include "ir/make.hpp"
#include "ir/passes/passes.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace {

void make_fast(Expr& node) {
  static const std::map<Intrinsic, Intrinsic> fast = {
      {Intrinsic::exp, Intrinsic::fast_exp}, {Intrinsic::exp2, Intrinsic::fast_exp2},
      {Intrinsic::log, Intrinsic::fast_log}, {Intrinsic::log2, Intrinsic::fast_log2},
      {Intrinsic::sin, Intrinsic::fast_sin}, {Intrinsic::cos, Intrinsic::fast_cos}};
  if (node.type != f32()) return;
  if (node.op == Op::divide) node = make::intrinsic(Intrinsic::fast_divide, std::move(node.operands));
  if (node.op == Op::intrinsic && fast.contains(node.intrinsic)) node.intrinsic = fast.at(node.intrinsic);
}

}  // namespace

void apply_floating_mode(Module& module) {
  if (module.may_fuse && !module.is_fast_math) return;
  expand_updates(module, [&](const Expr& update) {
    const Type& type = update.operands[1].type;
    return (update.update == Op::multiply && type.is_floating() && !module.may_fuse) ||
           (update.update == Op::divide && type == f32() && module.is_fast_math);
  });
  for (Function& function : module.functions) {
    for_each_expression(function.body, [&](Expr& node) {
      if (module.is_fast_math) make_fast(node);
      if (!module.may_fuse && node.op == Op::multiply && node.type.is_floating())
        node = make::intrinsic(Intrinsic::multiply_unfused, std::move(node.operands));
    });
  }
}

}  // namespace crosswarp::ir
