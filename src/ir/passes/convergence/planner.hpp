#pragma once

#include "ir/passes/convergence/values.hpp"

namespace crosswarp::ir::convergence {

/// One walk over a function. It follows the spread of values as they are once the plan is carried out, and
/// adds to the plan where that is not yet enough.
class Planner {
 public:
  Planner(const Function& function, Plan& plan, Summaries& summaries)
      : function_(function), plan_(plan), traits_(summaries.traits), values_(function, summaries) {}

  /// False if the plan was enough.
  bool run();
  [[nodiscard]] Summary summary() const { return {result_, values_.widest}; }

 private:
  /// A construct around the statement at hand.
  struct Frame {
    Flag::Kind kind = Flag::Kind::live;
    Flag* flag = nullptr;  ///< Null if the construct has no barrier.
    bool is_in_force = false;
    Spread apart = Spread::uniform;  ///< How far threads differ in having jumped to its end.
    Spreads at_jumps;
    VariableSet reset;  ///< Of a loop: the shared variables that a turn writes before its first barrier.
  };

  // planner.cpp: any code.
  void follow(const Block& block, bool is_planned);
  void follow(const Stmt& statement);
  void follow_branch(const If& branch, Spread condition, bool is_planned);
  void follow_loop(const Loop& loop, Mend* mend);
  void follow_switch(const Switch& choice, Spread selector, Mend* mend);
  void follow_jump(const Stmt& statement);
  void declare(const Declare& declaration, Spread least);
  void note_races(bool is_before_barrier);
  void enter(Flag::Kind kind, Flag* flag);
  void leave();
  [[nodiscard]] size_t target_of(const Stmt& jump) const;
  [[nodiscard]] Spread control() const;

  // decisions.cpp: the statements of a block that has a barrier.
  Mend& plan(const Stmt& statement);
  void plan_work(const Stmt& statement, Mend& mend);
  void plan_branch(const If& branch, Mend& mend);
  void plan_condition(const Loop& loop, Mend& mend);
  void plan_step(const Loop& loop, Mend& mend);
  void plan_meeting(const Stmt& statement, Mend& mend);
  void plan_calls(Mend& mend);
  Spread decide(const Expr& condition, Mend& mend);
  bool may_all_run(const Stmt& statement, bool in_loop, bool in_switch);
  bool is_harmless(const Expr& expression);
  [[nodiscard]] size_t guard_depth() const;
  [[nodiscard]] const Flag* guard() const;

  template <typename T>
  void raise(T& fact, T least) {
    has_grown_ = has_grown_ || fact < least;
    fact = std::max(fact, least);
  }

  const Function& function_;
  Plan& plan_;
  Traits& traits_;
  Values values_;

  std::vector<Frame> frames_;
  size_t ahead_ = 0;  ///< So many frames, from the outermost, have a barrier between here and their end.
  size_t outermost_cleared_ = 0;
  Spread control_ = Spread::uniform;
  std::map<const Variable*, size_t> depths_;  ///< The frame that each local was declared in.
  std::set<const Variable*> without_value_;
  Spread result_ = Spread::uniform;
  bool has_grown_ = false;
};

/// Whether the threads in the arm have nothing left to do there once they have reached its first barrier.
bool works_only_before_barriers(const Block& arm, Traits& traits);

}  // namespace crosswarp::ir::convergence
