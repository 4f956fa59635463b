#include "ir/make.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/temporaries.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace {

void expand_update(Expr& node, Temporaries& temporaries) {
  Expr place = std::move(node.operands[0]);
  Expr value = std::move(node.operands[1]);
  std::vector<Expr> steps;
  if (has_effects(value) || has_effects(place)) temporaries.keep_value(value, steps);
  if (has_effects(place)) temporaries.keep_address(place, steps);
  Expr old_value = make::convert(place, value.type);
  Expr result = make::convert(make::binary(node.update, std::move(old_value), std::move(value)), node.type);
  steps.push_back(make::assign(std::move(place), std::move(result)));
  node = make::sequence(std::move(steps));
}

}  // namespace

void expand_updates(Module& module, const std::function<bool(const Expr&)>& is_chosen) {
  for (Function& function : module.functions) {
    rewrite_roots(module, function.body, [&](Expr& root, Temporaries& temporaries) {
      for_each_expression(root, [&](Expr& node) {
        if (node.op == Op::compound_assign && is_chosen(node)) expand_update(node, temporaries);
      });
    });
  }
}

}  // namespace crosswarp::ir
