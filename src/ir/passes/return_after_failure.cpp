#include "ir/make.hpp"
#include "ir/passes/call_graph.hpp"
#include "ir/passes/passes.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace {

bool is_failure(const Stmt& statement) {
  const auto* node = statement.as<Evaluate>();
  return node != nullptr &&
         (node->expression.is(Intrinsic::trap) || node->expression.is(Intrinsic::fail_assertion));
}

void add_returns(Block& block, const Type& result) {
  for (auto statement = block.begin(); statement != block.end(); ++statement) {
    for_each_block(*statement, [&](Block& inner) { add_returns(inner, result); });
    if (!is_failure(*statement)) continue;
    Return exit{result.is_void() ? std::nullopt : std::optional(make::zero(result))};
    statement = block.insert(statement + 1, {std::move(exit), statement->location});
  }
}

}  // namespace

void return_after_failure(Module& module) {
  const FunctionSet with_barriers = CallGraph(module).reaching(&Expr::is_barrier);
  for (Function& function : module.functions) {
    if (!with_barriers.contains(&function)) add_returns(function.body, function.result);
  }
}

}  // namespace crosswarp::ir
