#include "ir/make.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/temporaries.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace {

using CallTest = std::function<bool(const Expr&)>;

Stmt when(Expr condition, Stmt statement) { return {If{std::move(condition), {std::move(statement)}}}; }

/// Moves a loop's setup before it, and its test and step to the start of its body.
void open_loop(Module& module, Stmt& statement) {
  Loop loop = std::move(*statement.as<Loop>());
  Variable& repeats = module.add_local("repeats", Type::boolean());
  Block outer = std::move(loop.setup);
  outer.push_back(make::declare(repeats, make::boolean(false)));
  Block body;
  if (loop.step) body.push_back(when(make::use(repeats), make::evaluate(std::move(*loop.step))));
  if (loop.condition) {
    Stmt test = when(make::unary(Op::logical_not, std::move(*loop.condition)), {Break{}});
    body.push_back(loop.form == Loop::Form::do_loop ? when(make::use(repeats), std::move(test))
                                                    : std::move(test));
  }
  body.push_back(make::evaluate(make::assign(make::use(repeats), make::boolean(true))));
  std::ranges::move(loop.body, std::back_inserter(body));
  outer.push_back({Loop{.form = Loop::Form::while_loop, .body = std::move(body)}});
  statement.node = Scope{std::move(outer)};
}

/// Makes the node a sequence whose first steps have its calls.
void isolate_node(Expr& node, const CallTest& is_chosen, Temporaries& temporaries) {
  if (node.type.is_void() || !(node.is_lazy() ? any_expression(node, is_chosen) : is_chosen(node))) return;
  Variable& result = temporaries.add_for(node);
  const auto store = [&](Expr& value) { value = make::assign(make::use(result), std::move(value)); };
  if (node.op == Op::call) {
    store(node);
  } else {
    for (size_t i = node.op == Op::select ? 1 : 0; i < node.operands.size(); ++i) store(node.operands[i]);
  }
  node = make::sequence(make::list(std::move(node), make::use(result)));
}

}  // namespace

void isolate_calls(Module& module, Function& function, const CallTest& is_chosen) {
  for_each_statement(function.body, [&](Stmt& statement) {
    const auto* loop = statement.as<Loop>();
    if (loop == nullptr) return;
    bool has_call = any_expression(loop->setup, is_chosen);
    for_each_root(statement,
                  [&](const Expr& root) { has_call = has_call || any_expression(root, is_chosen); });
    if (has_call) open_loop(module, statement);
  });
  rewrite_roots(module, function.body, [&](Expr& root, Temporaries& temporaries) {
    for_each_expression(root, [&](Expr& node) { isolate_node(node, is_chosen, temporaries); });
  });
  order_evaluation(module, function);
  unfold_sequences(function);
}

}  // namespace crosswarp::ir
