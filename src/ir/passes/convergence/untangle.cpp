#include "ir/passes/convergence/untangle.hpp"

#include <algorithm>
#include <utility>

#include "ir/make.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir::convergence {
namespace {

class Untangler {
 public:
  Untangler(Module& module, Plan& plan) : module_(module), plan_(plan) {}

  // The plan knows statements by their addresses, so each is looked up before it moves.
  void run(Block& block) {
    const auto is_tangled = [&](const Stmt& one) {
      return plan_[one].meeting.form == Meeting::Form::tangled;
    };
    std::map<size_t, Block> added;
    for (size_t i = 0; i < block.size(); ++i) {
      Stmt& statement = block[i];
      const auto* loop = statement.as<Loop>();
      if (is_tangled(statement) || (loop != nullptr && std::ranges::any_of(loop->setup, is_tangled))) {
        take_apart(statement, added[i]);
        for (Stmt& part : added[i]) part.location = statement.location;
      } else {
        for_each_block(statement, [&](Block& inner) { run(inner); });
      }
    }
    if (added.empty()) return;
    Block whole;
    for (size_t i = 0; i < block.size(); ++i) {
      std::ranges::move(added[i], std::back_inserter(whole));
      whole.push_back(std::move(block[i]));
    }
    block = std::move(whole);
  }

  bool has_changed = false;

 private:
  void take_apart(Stmt& statement, Block& before) {
    has_changed = true;
    auto* choice = statement.as<Switch>();
    if (auto* loop = statement.as<Loop>()) {
      open_loop(*loop, statement.location, before);
    } else if (choice != nullptr && !plan_.traits.has_barrier(choice->selector)) {
      make_branches(*choice, statement.location, before);
    } else {
      for_each_root(statement, [&](Expr& root) { root = flatten(std::move(root), before); });
    }
  }

  Variable& save(std::string name, Expr value, Block& out) {
    Variable& variable = module_.add_local(std::move(name), value.type.unqualified());
    out.push_back(make::declare(variable, std::move(value)));
    return variable;
  }

  static void discard(Expr value, Block& out) {
    if (has_effects(value)) out.push_back(make::evaluate(std::move(value)));
  }

  // What is left of the expression once its barriers, and all that must precede them, are statements of
  // `out`.
  Expr flatten(Expr expression, Block& out) {
    if (!plan_.traits.has_barrier(expression)) return expression;
    auto& operands = expression.operands;
    if (expression.op == Op::logical_and) operands.push_back(make::boolean(false));
    if (expression.op == Op::logical_or) operands.insert(operands.begin() + 1, make::boolean(true));
    if (expression.is_lazy()) return flatten_choice(std::move(expression), out);
    if (expression.op == Op::sequence) {
      for (Expr& step : std::span(operands).first(operands.size() - 1))
        discard(flatten(std::move(step), out), out);
      return flatten(std::move(operands.back()), out);
    }

    flatten_operands(expression, out);
    if (!plan_.traits.is_meeting(expression)) return expression;
    if (!expression.type.is_void()) return make::use(save("value", std::move(expression), out));
    out.push_back(make::evaluate(std::move(expression)));
    return make::sequence({});
  }

  void flatten_operands(Expr& expression, Block& out) {
    std::vector<Expr*> pending;
    for (Expr& operand : expression.operands)
      pending.insert(expression.is_store() ? pending.end() : pending.begin(), &operand);
    while (!pending.empty()) {
      Expr& operand = *pending.back();
      pending.pop_back();
      operand = flatten(std::move(operand), out);
      const bool is_overtaken =
          std::ranges::any_of(pending, [&](const Expr* later) { return plan_.traits.has_barrier(*later); });
      const bool is_value = !operand.type.is_array() && operand.op != Op::literal;
      if (is_overtaken && is_value) operand = make::use(save("operand", std::move(operand), out));
    }
  }

  Expr flatten_choice(Expr choice, Block& out) {
    If branch{flatten(std::move(choice.operands[0]), out)};
    Variable* result = choice.type.is_void() ? nullptr : &save("chosen", make::zero(choice.type), out);
    const auto fill = [&](Expr arm, Block& body) {
      Expr value = flatten(std::move(arm), body);
      discard(result != nullptr ? make::assign(make::use(*result), std::move(value)) : std::move(value),
              body);
    };
    fill(std::move(choice.operands[1]), branch.then_body);
    fill(std::move(choice.operands[2]), branch.else_body);
    out.push_back({std::move(branch)});
    return result != nullptr ? make::use(*result) : make::sequence({});
  }

  // The step and the test go to the top of the body, where `continue` still leads to them.
  void open_loop(Loop& loop, const Location& location, Block& before) {
    std::ranges::move(std::exchange(loop.setup, {}), std::back_inserter(before));
    Block again;
    Block top;
    if (loop.step) discard(std::move(*loop.step), again);
    if (loop.condition) {
      Stmt test{If{make::unary(Op::logical_not, std::move(*loop.condition)), {Stmt{Break{}}}}, location};
      (loop.form == Loop::Form::do_loop ? again : top).push_back(std::move(test));
    }
    if (!again.empty()) {
      Variable& has_turned = save("has_turned", make::boolean(false), before);
      top.insert(top.begin(), {Stmt{If{make::use(has_turned), std::move(again)}, location},
                               make::evaluate(make::assign(make::use(has_turned), make::boolean(true)))});
    }
    std::ranges::move(loop.body, std::back_inserter(top));
    loop = Loop{.body = std::move(top)};
  }

  // A switch with one case stays around the branches, for `break` to leave.
  void make_branches(Switch& choice, const Location& location, Block& before) {
    Variable& selector = save("selector", std::move(choice.selector), before);
    const auto either = [](std::optional<Expr>& all, Expr next) {
      all = all ? make::binary(Op::logical_or, std::move(*all), std::move(next)) : std::move(next);
    };
    const auto is = [&](const Expr& value) { return make::binary(Op::equal, make::use(selector), value); };
    std::optional<Expr> has_case;
    for (const Switch::Case& one : choice.cases) {
      for (const Expr& value : one.values) either(has_case, is(value));
    }

    Block branches;
    std::optional<Expr> is_reached;
    for (Switch::Case& one : choice.cases) {
      for (const Expr& value : one.values) either(is_reached, is(value));
      if (one.is_default)
        either(is_reached, make::unary(Op::logical_not, has_case.value_or(make::boolean(false))));
      const bool ends = !one.body.empty() && one.body.back().as<Break>() != nullptr;
      branches.push_back({If{is_reached.value_or(make::boolean(false)), std::move(one.body)}, location});
      if (ends) is_reached.reset();
    }
    choice = Switch{make::zero(i32()), {{.is_default = true, .body = std::move(branches)}}};
  }

  Module& module_;
  Plan& plan_;
};

}  // namespace

bool untangle(Module& module, Plan& plan) {
  std::vector<Function*> functions;
  for (Function& function : module.functions) {
    if (plan.traits.reaches_barrier(function)) functions.push_back(&function);
  }
  Untangler untangler(module, plan);
  for (Function* function : functions) untangler.run(function->body);
  return untangler.has_changed;
}

}  // namespace crosswarp::ir::convergence
