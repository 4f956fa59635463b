// What no flag can mend: threads that wait for one another other than at one barrier.
#include <algorithm>

#include "ir/passes/convergence/planner.hpp"
#include "ir/passes/diagnose.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir::convergence {
namespace {

bool uses_any(const Expr& expression, const VariableSet& variables) {
  return any_expression(expression, [&](const Expr& node) { return variables.contains(node.variable); });
}

// Whether it reads memory that another thread is meant to change, and does not itself make progress.
bool is_poll(const Expr& node) {
  if (node.is_place()) {
    const Variable* holder = variable_of(node);
    return node.type.is_volatile && (holder == nullptr || holder->storage != Storage::local);
  }
  const bool may_only_read = node.is(Intrinsic::atomic_add) || node.is(Intrinsic::atomic_or);
  if (may_only_read) return node.operands[1].op == Op::literal && node.operands[1].bits == 0;
  return node.is(Intrinsic::atomic_compare_exchange) || node.is(Intrinsic::atomic_exchange);
}

// Whether each turn asks the same question of memory, and only the answer decides whether there is another.
bool is_spin_wait(const Stmt& statement) {
  const Loop& loop = *statement.as<Loop>();
  std::vector<const Expr*> tests;
  std::vector<const Expr*> all;
  VariableSet changed;
  if (loop.condition && loop.condition->op != Op::literal) tests.push_back(&*loop.condition);
  for_each_root(statement, [&](const Expr& root) { all.push_back(&root); });
  for_each_statement(loop.body, [&](const Stmt& inner) {
    for_each_root(inner, [&](const Expr& root) { all.push_back(&root); });
    if (const auto* declaration = inner.as<Declare>()) changed.insert(declaration->variable);
    const auto* branch = inner.as<If>();
    if (branch != nullptr && !branch->then_body.empty() && branch->then_body.back().as<Break>() != nullptr)
      tests.push_back(&branch->condition);
  });

  VariableSet answers;
  std::vector<const Expr*> polls;
  for (const Expr* root : all) {
    for_each_expression(*root, [&](const Expr& node) {
      if (is_poll(node)) polls.push_back(&node);
      const Variable* stored = node.is_store() ? variable_of(node.operands[0]) : nullptr;
      if (stored == nullptr || stored->storage != Storage::local) return;
      const bool is_answer = node.op == Op::assign && any_expression(node.operands[1], is_poll);
      (is_answer ? answers : changed).insert(stored);
    });
  }
  const auto repeats = [&](const Expr* poll) {
    return !uses_any(*poll, changed) && !uses_any(*poll, answers);
  };
  const auto waits = [&](const Expr* test) {
    return !uses_any(*test, changed) && (any_expression(*test, is_poll) || uses_any(*test, answers));
  };
  return !tests.empty() && std::ranges::all_of(polls, repeats) && std::ranges::all_of(tests, waits);
}

class HazardFinder {
 public:
  explicit HazardFinder(Plan& plan) : plan_(plan) {}

  void search(const Block& block, bool is_barrier_ahead) {
    // The nearest statement after this one that has a barrier.
    const Stmt* next = nullptr;
    for (auto statement = block.rbegin(); statement != block.rend(); ++statement) {
      const bool has_barrier = plan_.traits.has_barrier(*statement);
      const bool is_ahead = is_barrier_ahead || next != nullptr;
      if (statement->as<Loop>() != nullptr && !has_barrier && is_spin_wait(*statement)) {
        report(*statement, Code::spin_lock, Severity::warning,
               "this loop waits for another thread, which a device may run only after this one",
               "wait at a barrier or between two launches; or take the lock, do the work and release it in "
               "one turn");
      }
      if (statement->as<If>() != nullptr && has_barrier) check_branch(*statement, next, is_ahead);
      for_each_block(*statement, [&](const Block& inner) { search(inner, is_ahead); });
      if (has_barrier) next = &*statement;
    }
  }

  std::vector<Diagnostic> diagnostics;

 private:
  void check_branch(const Stmt& statement, const Stmt* next, bool is_barrier_ahead) {
    const Spread spread = plan_[statement].spread;
    if (spread == Spread::uniform) return;
    const If& branch = *statement.as<If>();
    const auto waits_for_others = [&](const Block& arm) {
      return !works_only_before_barriers(arm, plan_.traits);
    };
    const auto never_rejoins = [&](const Block& arm) {
      return is_barrier_ahead && waits_for_others(arm) && arm.back().as<Return>() != nullptr;
    };
    const bool is_in_both = waits_for_others(branch.then_body) && waits_for_others(branch.else_body);
    const bool is_split = is_in_both || never_rejoins(branch.then_body) || never_rejoins(branch.else_body);
    const bool has_twin = next != nullptr && next->as<If>() != nullptr && spread == Spread::varying &&
                          plan_[*next].spread == Spread::varying && waits_for_others(branch.then_body);
    if (!is_split && !has_twin) return;
    const bool is_certain = is_split && spread == Spread::varying;
    report(statement, Code::divergent_warp_operation, is_certain ? Severity::error : Severity::warning,
           is_certain
               ? "threads of one block wait at different barriers, by this condition"
               : "threads of one block wait at different barriers, unless they agree on this condition",
           "the port runs one branch after the other: move the barrier out of the branches");
  }

  void report(const Stmt& statement, Code code, Severity severity, std::string message, std::string help) {
    if (statement.location.file)
      diagnostics.push_back(
          diagnose(statement.location, code, std::move(message), std::move(help), severity));
  }

  Plan& plan_;
};

}  // namespace

std::vector<Diagnostic> find_hazards(const Module& module, Plan& plan) {
  HazardFinder finder(plan);
  for (const Function& function : module.functions) {
    if (!function.is_library) finder.search(function.body, false);
  }
  const std::set<Diagnostic> distinct(finder.diagnostics.begin(), finder.diagnostics.end());
  return {distinct.begin(), distinct.end()};
}

}  // namespace crosswarp::ir::convergence
