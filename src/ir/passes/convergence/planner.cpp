// Follows values and jumps through statements.
#include "ir/passes/convergence/planner.hpp"

#include <algorithm>
#include <utility>

#include "ir/make.hpp"
#include "ir/passes/gotos.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir::convergence {

namespace {

VariableSet shared_written_first(const Block& body, Traits& traits) {
  VariableSet written;
  for (const Stmt& statement : body) {
    if (traits.has_barrier(statement)) break;
    for_each_root(statement,
                  [&](const Expr& root) { written.merge(stored_variables({make::evaluate(root)})); });
    for_each_block(statement, [&](const Block& inner) { written.merge(stored_variables(inner)); });
  }
  std::erase_if(written, [](const Variable* variable) { return variable->storage == Storage::local; });
  return written;
}

}  // namespace

Summary Summaries::of(const Function& function, const std::vector<Spread>& arguments) {
  const auto [known, is_new] = known_.try_emplace({&function, arguments});
  if (!is_new || has_gotos(function)) return known->second;
  Plan scratch;
  scratch[function].parameters = arguments;
  for (;;) {
    Planner planner(function, scratch, *this);
    if (!planner.run()) return known->second = planner.summary();
  }
}

bool Planner::run() {
  FunctionMend& mend = plan_[function_];
  mend.parameters.resize(std::max(mend.parameters.size(), function_.parameters.size()));
  for (size_t i = 0; i < function_.parameters.size(); ++i)
    values_.locals.set(*function_.parameters[i], mend.parameters[i]);
  frames_.push_back({.flag = &mend.live, .is_in_force = mend.takes_flag});
  raise(mend.has_barrier, traits_.reaches_barrier(function_));
  follow(function_.body, mend.has_barrier);
  return has_grown_;
}

void Planner::follow(const Block& block, bool is_planned) {
  if (!is_planned) {
    for (const Stmt& statement : block) follow(statement);
    return;
  }
  size_t end = block.size();
  while (end > 0 && !plan_[block[end - 1]].has_barrier && !traits_.has_barrier(block[end - 1])) --end;
  const size_t ahead_of_block = ahead_;
  Mend* last_to_retire = nullptr;
  for (size_t i = 0; i < block.size(); ++i) {
    ahead_ = i + 1 < end ? frames_.size() : ahead_of_block;
    note_races(i < end);
    Mend& mend = plan(block[i]);
    if (mend.has_barrier && last_to_retire != nullptr)
      std::exchange(last_to_retire, nullptr)->vote = mend.guard;
    if (mend.retires) last_to_retire = &mend;
  }
  ahead_ = ahead_of_block;
}

void Planner::follow(const Stmt& statement) {
  if (const auto* declaration = statement.as<Declare>()) {
    declare(*declaration, Spread::uniform);
  } else if (const auto* evaluation = statement.as<Evaluate>()) {
    values_.evaluate(evaluation->expression, control());
  } else if (const auto* scope = statement.as<Scope>()) {
    follow(scope->body, false);
  } else if (const auto* branch = statement.as<If>()) {
    follow_branch(*branch, values_.evaluate(branch->condition, control()), false);
  } else if (const auto* loop = statement.as<Loop>()) {
    follow_loop(*loop, nullptr);
  } else if (const auto* choice = statement.as<Switch>()) {
    follow_switch(*choice, values_.evaluate(choice->selector, control()), nullptr);
  } else {
    follow_jump(statement);
  }
}

void Planner::declare(const Declare& declaration, Spread least) {
  const Variable* variable = declaration.variable;
  depths_[variable] = frames_.size() - 1;
  if (!declaration.value) without_value_.insert(variable);
  const Spread spread = declaration.value ? values_.evaluate(*declaration.value, control()) : Spread::uniform;
  values_.locals.set(*variable, std::max(spread, least));
}

void Planner::follow_branch(const If& branch, Spread condition, bool is_planned) {
  const Spread outer = std::exchange(control_, std::max(control_, condition));
  Spreads other_locals = values_.locals;
  // The threads in one arm have not taken the jumps of the other.
  std::vector<Spread> other_apart;
  other_apart.reserve(frames_.size());
  for (const Frame& frame : frames_) other_apart.push_back(frame.apart);

  follow(branch.then_body, is_planned);
  std::swap(values_.locals, other_locals);
  for (size_t i = 0; i < frames_.size(); ++i) std::swap(frames_[i].apart, other_apart[i]);
  follow(branch.else_body, is_planned);

  values_.locals.widen(other_locals);
  for (size_t i = 0; i < frames_.size(); ++i) frames_[i].apart = std::max(frames_[i].apart, other_apart[i]);
  control_ = outer;
}

void Planner::follow_loop(const Loop& loop, Mend* mend) {
  const size_t outer_ahead = ahead_;
  if (mend != nullptr) ahead_ = frames_.size();
  for (const Stmt& statement : loop.setup) {
    mend != nullptr ? void(plan(statement)) : follow(statement);
    if (const auto* declaration = statement.as<Declare>()) depths_[declaration->variable] = frames_.size();
  }
  enter(Flag::Kind::looping, mend != nullptr ? &mend->first : nullptr);
  if (mend != nullptr) {
    ahead_ = frames_.size();
    frames_.back().reset = shared_written_first(loop.body, traits_);
  }

  const auto test = [&] {
    if (mend != nullptr) {
      values_.racing = frames_.back().reset;
      plan_condition(loop, *mend);
    } else if (loop.condition) {
      frames_.back().apart = std::max(frames_.back().apart, values_.evaluate(*loop.condition, control()));
    }
    frames_.back().at_jumps.widen(values_.locals);
  };
  Spreads at_start = values_.locals;
  for (bool has_widened = true; has_widened;) {
    const Spread control_before = control();
    if (loop.form != Loop::Form::do_loop) test();
    enter(Flag::Kind::in_turn, mend != nullptr ? &mend->second : nullptr);
    follow(loop.body, mend != nullptr);
    leave();
    if (loop.step) mend != nullptr ? plan_step(loop, *mend) : void(values_.evaluate(*loop.step, control()));
    if (loop.form == Loop::Form::do_loop) test();
    has_widened = at_start.widen(values_.locals) || control() != control_before;
    values_.locals = at_start;
  }
  leave();
  ahead_ = outer_ahead;
}

void Planner::follow_switch(const Switch& choice, Spread selector, Mend* mend) {
  enter(Flag::Kind::in_switch, mend != nullptr ? &mend->first : nullptr);
  frames_.back().apart = selector;
  const Spreads at_start = values_.locals;
  const size_t outer_ahead = ahead_;
  for (auto one = choice.cases.begin(); one != choice.cases.end(); ++one) {
    // Threads that skip the `break` of a case get to the next.
    const auto has_barrier = [&](const Switch::Case& later) { return traits_.has_barrier(later.body); };
    ahead_ = std::any_of(one + 1, choice.cases.end(), has_barrier) ? frames_.size() : outer_ahead;
    values_.locals.widen(at_start);
    follow(one->body, mend != nullptr);
  }
  ahead_ = outer_ahead;
  values_.locals.widen(at_start);
  leave();
}

void Planner::follow_jump(const Stmt& statement) {
  const auto* exit = statement.as<Return>();
  if (exit != nullptr && exit->value) {
    const Spread value = values_.evaluate(*exit->value, control());
    result_ = std::max({result_, value, std::min(control(), Spread::unknown)});
  }
  const size_t target = target_of(statement);
  const Spread spread = control();
  if (exit == nullptr) frames_[target].at_jumps.widen(values_.locals);
  if (spread == Spread::uniform) return;
  if (target >= ahead_) {
    frames_[target].apart = std::max(frames_[target].apart, spread);
    return;
  }

  Mend& mend = plan_[statement];
  raise(mend.spread, spread);
  mend.retires = true;
  mend.clears.clear();
  for (size_t i = frames_.size(); i-- > target;) {
    Frame& frame = frames_[i];
    if (frame.flag == nullptr) continue;
    // A loop that threads can leave has to ask whether any is left.
    if (i == target || frame.kind == Flag::Kind::looping) raise(frame.flag->is_used, true);
    frame.is_in_force = frame.flag->is_used;
    if (frame.is_in_force) mend.clears.push_back(frame.flag);
  }
  if (exit != nullptr) plan_[function_].retires = true;
  outermost_cleared_ = std::min(outermost_cleared_, target);
}

// In `do { changed = false; barrier; ...; barrier; } while (changed);` one thread may start the next turn
// before another has tested the flag. A GPU rarely lets it, and a CPU always does. The vote keeps it back.
void Planner::note_races(bool is_before_barrier) {
  values_.racing.clear();
  for (size_t i = std::max<size_t>(ahead_, 1); !is_before_barrier && i < frames_.size(); ++i) {
    if (frames_[i].kind == Flag::Kind::in_turn)
      values_.racing.insert(frames_[i - 1].reset.begin(), frames_[i - 1].reset.end());
  }
}

void Planner::enter(Flag::Kind kind, Flag* flag) {
  if (flag != nullptr) flag->kind = kind;
  frames_.push_back({.kind = kind, .flag = flag, .is_in_force = flag != nullptr && flag->is_used});
}

void Planner::leave() {
  values_.locals.widen(frames_.back().at_jumps);
  frames_.pop_back();
}

size_t Planner::target_of(const Stmt& jump) const {
  for (size_t i = frames_.size(); i-- > 0;) {
    const Flag::Kind kind = frames_[i].kind;
    if (jump.as<Continue>() != nullptr && kind == Flag::Kind::in_turn) return i;
    if (jump.as<Break>() != nullptr && (kind == Flag::Kind::looping || kind == Flag::Kind::in_switch))
      return i;
  }
  return 0;
}

Spread Planner::control() const {
  Spread spread = control_;
  for (const Frame& frame : frames_) spread = std::max(spread, frame.apart);
  return spread;
}

}  // namespace crosswarp::ir::convergence
