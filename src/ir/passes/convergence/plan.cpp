#include "ir/passes/convergence/plan.hpp"

#include <array>

#include "ir/passes/convergence/planner.hpp"

namespace crosswarp::ir::convergence {

std::string_view Flag::name() const {
  constexpr std::array names = {"live", "taken", "not_taken", "looping", "in_turn", "in_switch"};
  return names.at(static_cast<size_t>(kind));
}

bool Mend::changes_anything() const {
  return is_skipped || skips_step || first.is_used || second.is_used || retires || vote != nullptr ||
         meeting.form > Meeting::Form::in_place || meeting.needs_guard || !meeting.skipped_arguments.empty();
}

Plan::Plan(std::span<const Module* const> modules, Identity identity) : identity_(identity) {
  Summaries summaries(traits);
  // Each round can only add to the plan, and what it adds to a callee or to a twin needs another.
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const Module* module : modules) {
      for (const Function& function : module->functions) {
        if (traits.reaches_barrier(function)) has_grown |= Planner(function, *this, summaries).run();
      }
    }
  }
}

Mend& Plan::operator[](const Stmt& statement) {
  return find(statements_, &statement, statement.location, statement.node.index());
}

FunctionMend& Plan::operator[](const Function& function) {
  return find(functions_, &function, function.location, 0);
}

template <typename Value>
Value& Plan::find(Table<Value>& table, const void* node, const Location& location, size_t kind) {
  Value*& value = table.by_node[node];
  if (value != nullptr) return *value;
  if (identity_ == Identity::node || !location.file) return *(value = &table.values.emplace_back());
  Value*& shared = table.by_place[{*location.file, location.line, location.column, kind}];
  if (shared == nullptr) shared = &table.values.emplace_back();
  return *(value = shared);
}

size_t guarded_run(std::span<const Step> steps) {
  size_t length = 0;
  bool declares = false;
  for (size_t i = 0; i < steps.size(); ++i) {
    const Mend& mend = *steps[i].mend;
    const bool may_start = i == 0 && mend.meeting.form == Meeting::Form::lifted;
    if (mend.guard == nullptr || (mend.has_barrier && !may_start)) break;
    if (!mend.is_skipped && !steps[i].is_declaration) break;
    declares = declares || steps[i].is_declaration;
    if (!declares || i + 1 == steps.size()) length = i + 1;
    if (mend.retires) break;
  }
  return length;
}

}  // namespace crosswarp::ir::convergence
