// Carries out the plan on the IR.
#include "ir/passes/convergence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "ir/make.hpp"
#include "ir/passes/convergence/untangle.hpp"
#include "ir/passes/gotos.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace convergence {
namespace {

Expr in_any_thread(Expr condition) {
  return make::intrinsic(Intrinsic::any_thread, make::list(std::move(condition)));
}

void move_to(Block& out, Block statements) { std::ranges::move(statements, std::back_inserter(out)); }

/// What is put in front of a statement goes under that statement's comment.
void hand_over_heading(Stmt& from, Stmt& to) {
  to.comment = std::exchange(from.comment, {});
  to.follows_blank_line = std::exchange(from.follows_blank_line, false);
  to.location = from.location;
}

class Mender {
 public:
  Mender(Module& module, Function& function, Plan& plan)
      : module_(module), function_(function), plan_(plan) {}

  void run() {
    const FunctionMend& own = plan_[function_];
    if (own.takes_flag) function_.parameters.push_back(&flag_variable(own.live));
    if (own.retires && !function_.result.is_void())
      result_ = &module_.add_local("result", function_.result.unqualified());
    Block& body = function_.body;
    const auto first_use = std::ranges::find_if(body, [&](const Stmt& one) { return plan_[one].retires; });
    const auto untouched = own.takes_flag ? 0 : first_use - body.begin();
    body = mend(body);

    if (result_ != nullptr)
      body.insert(body.begin() + untouched, make::declare(*result_, make::zero(result_->type)));
    if (own.retires && !own.takes_flag)
      body.insert(body.begin() + untouched, make::declare(flag_variable(own.live), make::boolean(true)));
    if (own.live.is_used && !function_.result.is_void() && body.back().as<Return>() == nullptr)
      body.push_back(leave_function());
  }

 private:
  Variable& flag_variable(const Flag& flag) {
    Variable*& variable = flags_[&flag];
    if (variable == nullptr) variable = &module_.add_local(std::string(flag.name()), Type::boolean());
    return *variable;
  }

  Expr value_of(const Flag* flag) {
    return flag != nullptr ? make::use(flag_variable(*flag)) : make::boolean(true);
  }

  Expr both(const Flag* flag, Expr condition) {
    return flag != nullptr ? make::binary(Op::logical_and, value_of(flag), std::move(condition)) : condition;
  }

  Expr only_if(const Flag* flag, Expr value) {
    if (value.type.is_boolean()) return both(flag, std::move(value));
    if (value.type.is_array()) {
      for (Expr& element : value.operands) element = only_if(flag, std::move(element));
    }
    if (value.type.is_array() || value.op == Op::literal) return value;
    Expr nothing = value.type.is_void() ? make::sequence({}) : make::zero(value.type);
    return make::select(value_of(flag), std::move(value), std::move(nothing));
  }

  Stmt leave_function() {
    if (function_.result.is_void()) return {Return{}};
    return {Return{result_ != nullptr ? make::use(*result_) : make::zero(function_.result)}};
  }

  // Statements are looked up in the plan before they move.
  Block mend(std::span<Stmt> statements) {
    std::vector<Step> steps;
    for (const Stmt& statement : statements)
      steps.push_back({&plan_[statement], statement.as<Declare>() != nullptr});
    Block out;
    for (size_t i = 0; i < statements.size();) {
      const size_t run = guarded_run(std::span(steps).subspan(i));
      mend_meeting(statements[i], *steps[i].mend, out);
      run > 0 ? guard(statements.subspan(i, run), *steps[i].mend->guard, out) : mend(statements[i], out);
      i += std::max<size_t>(run, 1);

      const Flag* vote = steps[i - 1].mend->vote;
      if (vote == nullptr) continue;
      Expr is_anyone_left = in_any_thread(value_of(vote));
      if (vote->kind != Flag::Kind::live) {
        out.push_back({If{std::move(is_anyone_left), mend(statements.subspan(i))}});
        break;
      }
      out.push_back({If{make::unary(Op::logical_not, std::move(is_anyone_left)), {leave_function()}}});
    }
    return out;
  }

  void guard(std::span<Stmt> statements, const Flag& flag, Block& out) {
    Stmt guarded{If{value_of(&flag)}};
    hand_over_heading(statements.front(), guarded);
    If& branch = *guarded.as<If>();
    std::optional<Label> end;
    for (Stmt& statement : statements) replace_jumps(statement, true, end, branch.then_body);
    if (If* only = branch.then_body[0].as<If>();
        only != nullptr && branch.then_body.size() == 1 && only->else_body.empty()) {
      guarded.trailing_comment = std::move(branch.then_body[0].trailing_comment);
      branch = If{both(&flag, std::move(only->condition)), std::move(only->then_body)};
    }
    out.push_back(std::move(guarded));
    if (end) out.push_back({std::move(*end)});
  }

  // A jump that is not the last thing that its thread would do in the statement becomes a goto to `end`.
  void replace_jumps(Stmt& statement, bool is_last, std::optional<Label>& end, Block& out) {
    const std::vector<const Flag*> clears = plan_[statement].clears;
    const bool keeps_last = is_last && (statement.as<If>() != nullptr || statement.as<Scope>() != nullptr);
    for_each_block(statement, [&](Block& block) {
      Block replaced;
      for (Stmt& inner : block) replace_jumps(inner, keeps_last && &inner == &block.back(), end, replaced);
      block = std::move(replaced);
    });
    if (clears.empty()) return out.push_back(std::move(statement));

    if (auto* exit = statement.as<Return>(); exit != nullptr && exit->value)
      out.push_back(make::evaluate(make::assign(make::use(*result_), std::move(*exit->value))));
    Expr cleared = make::boolean(false);
    for (const Flag* flag : clears) cleared = make::assign(value_of(flag), std::move(cleared));
    statement.node = Evaluate{std::move(cleared)};
    out.push_back(std::move(statement));
    if (is_last) return;
    if (!end) end = Label{fmt::format("retired_{}", ++labels_)};
    out.push_back({Goto{end->name}});
  }

  void mend(Stmt& statement, Block& out) {
    const Mend& planned = plan_[statement];
    if (!planned.holds_barrier) {
      auto* declaration = statement.as<Declare>();
      if (declaration != nullptr && declaration->value && planned.is_skipped)
        declaration->value = only_if(planned.guard, std::move(*declaration->value));
      std::optional<Label> end;
      replace_jumps(statement, true, end, out);
      if (end) out.push_back({std::move(*end)});
      return;
    }
    if (statement.as<If>() != nullptr && planned.first.is_used) return mend_branch(statement, planned, out);

    const size_t first = out.size();
    if (auto* loop = statement.as<Loop>()) {
      mend_loop(*loop, planned, out);
    } else {
      for_each_block(statement, [&](Block& block) { block = mend(block); });
      if (planned.first.is_used)
        out.push_back(make::declare(flag_variable(planned.first), value_of(planned.guard)));
    }
    if (out.size() > first) hand_over_heading(statement, out[first]);
    out.push_back(std::move(statement));
  }

  void mend_branch(Stmt& statement, const Mend& planned, Block& out) {
    If& branch = *statement.as<If>();
    out.push_back(
        make::declare(flag_variable(planned.first), both(planned.guard, std::move(branch.condition))));
    hand_over_heading(statement, out.back());
    if (planned.second.is_used) {
      Expr is_other = make::unary(Op::logical_not, value_of(&planned.first));
      out.push_back(make::declare(flag_variable(planned.second), both(planned.guard, std::move(is_other))));
    }
    for (const bool is_else : {planned.runs_else_first, !planned.runs_else_first}) {
      Block& arm = is_else ? branch.else_body : branch.then_body;
      if (!plan_.traits.has_barrier(arm)) {
        move_to(out, mend(arm));
        continue;
      }
      Expr is_taken = in_any_thread(value_of(is_else ? &planned.second : &planned.first));
      out.push_back({If{std::move(is_taken), mend(arm)}, statement.location});
    }
  }

  void mend_loop(Loop& loop, const Mend& planned, Block& before) {
    const Flag* inside = planned.first.is_used ? &planned.first : planned.guard;
    // Not as a block, whose last declarations would go under a guard.
    Block setup;
    for (Stmt& statement : loop.setup) {
      const Mend& part = plan_[statement];
      mend_meeting(statement, part, setup);
      part.is_skipped&& statement.as<Declare>() == nullptr ? guard({&statement, 1}, *part.guard, setup)
                                                           : mend(statement, setup);
    }
    loop.setup = std::move(setup);
    const auto is_branch = [](const Stmt& one) { return one.as<If>() != nullptr; };
    if (std::ranges::any_of(loop.setup, is_branch)) move_to(before, std::exchange(loop.setup, {}));
    loop.body = mend(loop.body);
    if (planned.second.is_used)
      loop.body.insert(loop.body.begin(), make::declare(flag_variable(planned.second), value_of(inside)));
    if (planned.skips_step) skip_step(loop, inside);
    if (!planned.first.is_used) return;

    before.push_back(make::declare(flag_variable(planned.first), value_of(planned.guard)));
    Expr goes_on = value_of(inside);
    if (loop.condition && (loop.condition->op != Op::literal || loop.condition->bits == 0)) {
      Expr test = planned.meeting.form == Meeting::Form::in_place
                      ? make::binary(Op::logical_and, std::move(*loop.condition), value_of(inside))
                      : both(inside, std::move(*loop.condition));
      goes_on = make::assign(std::move(goes_on), std::move(test));
    }
    loop.condition = in_any_thread(std::move(goes_on));
  }

  void skip_step(Loop& loop, const Flag* flag) {
    bool continues = false;
    for_each_statement(loop.body, [&](const Stmt& one) { continues |= one.as<Continue>() != nullptr; });
    if (continues) {
      loop.step = only_if(flag, make::convert(std::move(*loop.step), Type()));
    } else {
      loop.body.push_back({If{value_of(flag), {make::evaluate(std::move(*loop.step))}}});
      loop.step.reset();
    }
  }

  void mend_meeting(Stmt& statement, const Mend& planned, Block& out) {
    const Meeting& meeting = planned.meeting;
    const auto visit = [&](Expr& node) {
      if (!plan_.traits.is_meeting(node)) return;
      for (const size_t i : meeting.skipped_arguments)
        node.operands[i] = only_if(meeting.guard, std::move(node.operands[i]));
      if (node.is(Intrinsic::barrier_count))
        node.operands[0] = both(meeting.guard, std::move(node.operands[0]));
      if (node.op == Op::call && plan_[*node.function].takes_flag)
        node.operands.push_back(value_of(meeting.guard));
      if (meeting.form != Meeting::Form::lifted) return;
      Variable& value = module_.add_local(node.op == Op::call ? "value" : "count", node.type);
      out.push_back(make::declare(value, std::exchange(node, make::use(value))));
      hand_over_heading(statement, out.back());
    };
    for_each_root(statement, [&](Expr& root) { for_each_expression(root, visit); });
  }

  Module& module_;
  Function& function_;
  Plan& plan_;
  std::map<const Flag*, Variable*> flags_;
  Variable* result_ = nullptr;
  unsigned labels_ = 0;
};

}  // namespace
}  // namespace convergence

std::vector<Diagnostic> mend_barriers(Module& module) {
  using convergence::Plan;
  convergence::Traits traits;
  traits.add(module);
  std::vector<Function*> functions;
  for (Function& function : module.functions) {
    if (traits.reaches_barrier(function)) functions.push_back(&function);
  }
  for (Function* function : functions) structure_gotos(module, *function);

  const std::array<const Module*, 1> modules = {&module};
  Plan plan(modules, Plan::Identity::node);
  while (untangle(module, plan)) plan = Plan(modules, Plan::Identity::node);
  std::vector<Diagnostic> diagnostics = find_hazards(module, plan);
  for (Function* function : functions) convergence::Mender(module, *function, plan).run();
  return diagnostics;
}

}  // namespace crosswarp::ir
