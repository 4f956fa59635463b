#include "emit/rust/prepare.hpp"
#include "ir/make.hpp"
#include "ir/passes/call_graph.hpp"
#include "ir/walk.hpp"

namespace crosswarp::emit::rust {
namespace {

bool is_step(const ir::Expr& node) {
  return node.is(ir::Intrinsic::warp_step) || node.is(ir::Intrinsic::in_step);
}

bool is_meeting(const ir::Stmt& statement) {
  const auto* evaluation = statement.as<ir::Evaluate>();
  return evaluation != nullptr && (evaluation->expression.is(ir::Intrinsic::warp_step) ||
                                   evaluation->expression.is(ir::Intrinsic::barrier));
}

/// Whether only some of the lanes that start the statement may come to a step in it.
bool may_hide_step(const ir::Stmt& statement, const ir::FunctionSet& stepping) {
  bool found = false;
  const auto calls_step = [&](const ir::Expr& node) { return stepping.contains(node.function); };
  for_each_root(statement, [&](const ir::Expr& root) { found = found || any_expression(root, calls_step); });
  for_each_block(statement, [&](const ir::Block& inner) {
    found = found || any_expression(inner, is_step) || any_expression(inner, calls_step);
  });
  return found;
}

/// Lanes meet anyway after the end of a block that `is_followed`, or have nothing more to do.
void rejoin_in(ir::Block& block, const ir::FunctionSet& stepping, bool is_followed) {
  for (size_t i = 0; i < block.size(); ++i) {
    if (!may_hide_step(block[i], stepping)) continue;
    for_each_block(block[i],
                   [&](ir::Block& inner) { rejoin_in(inner, stepping, block[i].as<ir::If>() != nullptr); });
    if (i + 1 == block.size() ? is_followed : is_meeting(block[i + 1])) continue;
    block.insert(block.begin() + static_cast<std::ptrdiff_t>(++i),
                 ir::make::evaluate(ir::make::intrinsic(ir::Intrinsic::warp_step, {})));
  }
}

}  // namespace

void rejoin_lanes(ir::Module& module) {
  const ir::FunctionSet stepping = ir::CallGraph(module).reaching(is_step);
  for (ir::Function& function : module.functions) {
    if (stepping.contains(&function)) rejoin_in(function.body, stepping, true);
  }
}

}  // namespace crosswarp::emit::rust
