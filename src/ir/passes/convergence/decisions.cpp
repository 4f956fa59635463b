// Decides what becomes of the statements around a barrier.
#include <algorithm>
#include <utility>

#include "ir/passes/convergence/planner.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir::convergence {
namespace {

using Form = Meeting::Form;

// What is left without conversions, negations and comparisons with a literal.
const Expr& core_of(const Expr& expression) {
  const bool compares = is_comparison(expression.op) && expression.operands[1].op == Op::literal;
  const bool is_wrapper = compares || expression.op == Op::convert || expression.op == Op::logical_not;
  return is_wrapper ? core_of(expression.operands[0]) : expression;
}

// Whether the expression has one barrier, which it always evaluates, and which may come before all the rest.
bool can_lift(const Expr& expression, Traits& traits) {
  const auto& operands = expression.operands;
  const auto has_barrier = [&](const Expr& operand) { return traits.has_barrier(operand); };
  const auto count = std::ranges::count_if(operands, has_barrier);
  if (traits.is_meeting(expression)) return count == 0 && !expression.type.is_void();
  if (count != 1) return false;
  const auto holder = std::ranges::find_if(operands, has_barrier);
  const bool is_ordered = expression.is_lazy() || expression.op == Op::sequence;
  return (!is_ordered || holder == operands.begin()) && can_lift(*holder, traits);
}

bool stands_alone(const Expr& root, Traits& traits) {
  const Expr& core = core_of(root);
  return traits.is_meeting(core) && std::ranges::none_of(core.operands, [&](const Expr& argument) {
           return traits.has_barrier(argument);
         });
}

}  // namespace

bool works_only_before_barriers(const Block& arm, Traits& traits) {
  const auto first = std::ranges::find_if(arm, [&](const Stmt& one) { return traits.has_barrier(one); });
  return std::all_of(first, arm.end(), [&](const Stmt& one) {
    return traits.only_waits(one) || one.as<Return>() || one.as<Break>() || one.as<Continue>();
  });
}

Mend& Planner::plan(const Stmt& statement) {
  Mend& mend = plan_[statement];
  // Another instance of the same text may have retired threads by here.
  if (mend.guard != nullptr && guard() == nullptr) frames_[0].is_in_force = frames_[0].flag->is_used;
  has_grown_ = has_grown_ || (mend.guard == nullptr && guard() != nullptr);
  if (guard() != nullptr) mend.guard = guard();
  raise(mend.has_barrier, traits_.has_barrier(statement));
  const size_t cleared_before = std::exchange(outermost_cleared_, frames_.size());

  const auto* loop = statement.as<Loop>();
  raise(mend.holds_barrier, loop != nullptr && mend.has_barrier);
  for_each_block(statement,
                 [&](const Block& block) { raise(mend.holds_barrier, traits_.has_barrier(block)); });
  if (loop == nullptr && guard() != nullptr) plan_meeting(statement, mend);
  if (loop != nullptr && mend.holds_barrier) {
    follow_loop(*loop, &mend);
    if (guard() != nullptr && traits_.has_barrier(loop->setup)) raise(mend.meeting.form, Form::tangled);
  } else if (!mend.holds_barrier) {
    plan_work(statement, mend);
  } else if (const auto* branch = statement.as<If>()) {
    plan_branch(*branch, mend);
  } else if (const auto* choice = statement.as<Switch>()) {
    if (decide(choice->selector, mend) != Spread::uniform) raise(mend.meeting.form, Form::tangled);
    follow_switch(*choice, Spread::uniform, &mend);
  } else {
    follow(statement.as<Scope>()->body, true);
  }

  raise(mend.retires, outermost_cleared_ < frames_.size());
  outermost_cleared_ = std::min(outermost_cleared_, cleared_before);
  return mend;
}

// A statement with no barrier in its blocks. Threads that only follow run it too if that is harmless and
// keeps its variables uniform, since those may steer the way to a later barrier.
void Planner::plan_work(const Stmt& statement, Mend& mend) {
  const auto* declaration = statement.as<Declare>();
  const bool is_guarded = guard() != nullptr && mend.meeting.form != Form::in_place;
  if (is_guarded && !mend.is_skipped) {
    const bool is_of_use = declaration != nullptr || ahead_ > guard_depth();
    raise(mend.is_skipped, !is_of_use || !may_all_run(statement, false, false));
  }

  // A barrier in the statement's own expression comes before its jumps, and before it is skipped.
  const Spread least = mend.is_skipped || mend.retires ? Spread::unknown : Spread::uniform;
  const Spread outer = control_;
  if (mend.has_barrier) {
    const Spreads before = values_.locals;
    for_each_root(statement, [&](const Expr& root) { values_.evaluate(root, Spread::uniform); });
    plan_calls(mend);
    values_.locals = before;
  }
  control_ = std::max(control_, mend.meeting.form == Form::in_place ? Spread::unknown : least);
  const Spread widest_before = std::exchange(values_.widest, control());
  const bool gets_own_result = mend.meeting.needs_guard && mend.meeting.node->op == Op::call;
  declaration != nullptr ? declare(*declaration, gets_own_result ? Spread::unknown : least)
                         : follow(statement);
  values_.meetings.clear();
  if (is_guarded && declaration == nullptr) raise(mend.is_skipped, values_.widest != Spread::uniform);
  values_.widest = std::max(values_.widest, widest_before);
  control_ = outer;
}

void Planner::plan_branch(const If& branch, Mend& mend) {
  if (decide(branch.condition, mend) == Spread::uniform) return follow_branch(branch, Spread::uniform, true);

  // In CUDA, what threads write on their way past a barrier is there when it opens.
  mend.runs_else_first = !branch.else_body.empty() && traits_.has_barrier(branch.then_body) &&
                         works_only_before_barriers(branch.else_body, traits_);
  raise(mend.first.is_used, true);
  raise(mend.second.is_used, !branch.else_body.empty());
  const size_t outer_ahead = ahead_;
  for (const bool is_else : {mend.runs_else_first, !mend.runs_else_first}) {
    const Block& other = is_else ? branch.then_body : branch.else_body;
    ahead_ = is_else == mend.runs_else_first && traits_.has_barrier(other) ? frames_.size() : outer_ahead;
    is_else ? enter(Flag::Kind::not_taken, &mend.second) : enter(Flag::Kind::taken, &mend.first);
    frames_.back().at_jumps = values_.locals;
    follow(is_else ? branch.else_body : branch.then_body, true);
    leave();
  }
  ahead_ = outer_ahead;
}

// How far the threads that get to a branch, with those that only follow, may differ on its condition.
Spread Planner::decide(const Expr& condition, Mend& mend) {
  const bool is_guarded = guard() != nullptr && !is_harmless(condition);
  if (is_guarded) raise(mend.spread, Spread::unknown);
  const Spreads before = values_.locals;
  raise(mend.spread, values_.evaluate(condition, Spread::uniform));
  plan_calls(mend);
  if (guard() != nullptr && mend.spread != Spread::uniform) {
    values_.locals = before;
    values_.evaluate(condition, Spread::unknown);
    values_.meetings.clear();
  }
  return mend.spread;
}

void Planner::plan_condition(const Loop& loop, Mend& mend) {
  if (!loop.condition) return;
  const Expr& condition = *loop.condition;
  if (guard() != nullptr && traits_.has_barrier(condition)) {
    raise(mend.meeting.form, stands_alone(condition, traits_) ? Form::in_place : Form::tangled);
    values_.evaluate(condition, Spread::uniform);
    plan_calls(mend);
    values_.evaluate(condition, Spread::unknown);
    values_.meetings.clear();
    if (core_of(condition).op != Op::intrinsic) raise(mend.spread, Spread::unknown);
  } else {
    decide(condition, mend);
    // A loop with a flag does not test the condition in threads that have left it.
    if (mend.first.is_used && has_effects(condition)) raise(mend.spread, Spread::unknown);
  }
  raise(mend.first.is_used, mend.spread != Spread::uniform);
}

void Planner::plan_step(const Loop& loop, Mend& mend) {
  if (guard() != nullptr) {
    raise(mend.skips_step, !is_harmless(*loop.step));
    if (traits_.has_barrier(*loop.step)) raise(mend.meeting.form, Form::tangled);
  }
  values_.evaluate(*loop.step, mend.skips_step ? Spread::unknown : Spread::uniform);
  plan_calls(mend);
}

void Planner::plan_meeting(const Stmt& statement, Mend& mend) {
  for_each_root(statement, [&](const Expr& root) {
    if (!traits_.has_barrier(root)) return;
    const bool is_simple = statement.as<Evaluate>() != nullptr || statement.as<Declare>() != nullptr;
    const Form lifted = can_lift(root, traits_) ? Form::lifted : Form::tangled;
    raise(mend.meeting.form, is_simple && stands_alone(root, traits_) ? Form::in_place : lifted);
  });
}

void Planner::plan_calls(Mend& mend) {
  for (const Values::Call& call : std::exchange(values_.meetings, {})) {
    const Expr& node = *call.node;
    mend.meeting.node = &node;
    if (call.control != Spread::uniform) {
      raise(mend.spread, call.control);
      raise(mend.meeting.form, Form::tangled);
    }
    if (guard() != nullptr) mend.meeting.guard = guard();
    raise(mend.meeting.needs_guard, guard() != nullptr && node.is(Intrinsic::barrier_count));
    if (node.op != Op::call) continue;

    FunctionMend& callee = plan_[*node.function];
    if (guard() != nullptr && !traits_.only_waits(*node.function)) {
      raise(callee.takes_flag, true);
      callee.live.is_used = true;
      raise(mend.meeting.needs_guard, true);
    }
    callee.parameters.resize(std::max(callee.parameters.size(), node.operands.size()));
    for (size_t i = 0; i < node.operands.size(); ++i) {
      if (guard() != nullptr && !is_harmless(node.operands[i])) mend.meeting.skipped_arguments.insert(i);
      const bool is_skipped = mend.meeting.skipped_arguments.contains(i);
      raise(callee.parameters[i],
            std::max(call.arguments[i], is_skipped ? Spread::unknown : Spread::uniform));
    }
  }
}

bool Planner::may_all_run(const Stmt& statement, bool in_loop, bool in_switch) {
  const bool leaves = statement.as<Return>() != nullptr ||
                      (statement.as<Continue>() != nullptr && !in_loop) ||
                      (statement.as<Break>() != nullptr && !in_loop && !in_switch);
  // A thread that waits for a construct to end must not be taken past that end.
  if (leaves && target_of(statement) < guard_depth()) return false;
  if (statement.as<Return>() != nullptr) return function_.result.is_void();
  if (const auto* declaration = statement.as<Declare>()) depths_[declaration->variable] = frames_.size() - 1;

  bool may_run = true;
  for_each_block(statement, [&](const Block& block) {
    may_run = may_run && std::ranges::all_of(block, [&](const Stmt& inner) {
                return may_all_run(inner, in_loop || statement.as<Loop>() != nullptr,
                                   in_switch || statement.as<Switch>() != nullptr);
              });
  });
  for_each_root(statement, [&](const Expr& root) { may_run = may_run && is_harmless(root); });
  return may_run;
}

bool Planner::is_harmless(const Expr& expression) {
  // To an optimiser, a path on which an indeterminate value is used is one that no thread takes.
  const auto has_value = [&](const Variable& variable) {
    const bool is_empty = variable.type.is_record() && variable.type.record().fields.empty();
    return is_empty || !without_value_.contains(&variable) || values_.of(variable) == Spread::uniform;
  };
  // A variable that outlives the construct still matters to the threads that are not in it.
  const auto ends_with_guard = [&](const Variable& variable) { return depths_[&variable] >= guard_depth(); };
  return traits_.is_harmless(expression, {has_value, ends_with_guard, [](const Variable&) { return false; }});
}

size_t Planner::guard_depth() const {
  size_t depth = frames_.size() - 1;
  while (depth > 0 && !frames_[depth].is_in_force) --depth;
  return depth;
}

const Flag* Planner::guard() const {
  const Frame& frame = frames_[guard_depth()];
  return frame.is_in_force ? frame.flag : nullptr;
}

}  // namespace crosswarp::ir::convergence
