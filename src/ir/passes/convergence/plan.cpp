#include "ir/passes/convergence/plan.hpp"

#include <algorithm>
#include <array>

#include "ir/passes/convergence/planner.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir::convergence {

std::string_view Flag::name() const {
  constexpr std::array names = {"live", "taken", "not_taken", "looping", "in_turn", "in_switch"};
  return names.at(static_cast<size_t>(kind));
}

bool Mend::changes_anything() const {
  return is_skipped || skips_step || first.is_used || second.is_used || retires || vote != nullptr ||
         meeting.form > Meeting::Form::in_place || meeting.needs_guard || !meeting.skipped_arguments.empty();
}

Plan::Plan(std::span<const Module* const> modules, Identity identity) {
  for (const Module* module : modules) traits.add(*module);
  if (identity == Identity::place) join_twins(modules);
  Summaries summaries(traits);
  // Each round can only add to the plan, and what it adds to a callee or to a twin needs another.
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const Module* module : modules) {
      for (const Function& function : module->functions) {
        if (traits.reaches_barrier(function) || (*this)[function].has_barrier)
          has_grown |= Planner(function, *this, summaries).run();
      }
    }
  }
}

void Plan::join_twins(std::span<const Module* const> modules) {
  using Place = std::tuple<std::filesystem::path, unsigned, unsigned>;
  const auto place_of = [](const Location& at) { return Place(*at.file, at.line, at.column); };
  std::map<Place, std::vector<const Function*>> twins;
  for (const Module* module : modules) {
    for (const Function& function : module->functions) {
      if (function.location.file) twins[place_of(function.location)].push_back(&function);
    }
  }
  for (const auto& [place, functions] : twins) {
    if (std::ranges::none_of(functions, [&](const Function* one) { return traits.reaches_barrier(*one); }))
      continue;
    // A macro makes several statements at one place. They are told apart by kind and order.
    std::map<std::pair<Place, size_t>, std::vector<Mend*>> known;
    for (const Function* function : functions) {
      by_function_[function] = &(*this)[*functions.front()];
      std::map<std::pair<Place, size_t>, size_t> counts;
      for_each_statement(function->body, [&](const Stmt& statement) {
        if (!statement.location.file) return;
        const std::pair key(place_of(statement.location), statement.node.index());
        if (counts[key] == known[key].size()) known[key].push_back(&mends_.emplace_back());
        by_statement_[&statement] = known[key][counts[key]++];
      });
    }
  }
}

Mend& Plan::operator[](const Stmt& statement) {
  Mend*& mend = by_statement_[&statement];
  return *(mend = mend != nullptr ? mend : &mends_.emplace_back());
}

FunctionMend& Plan::operator[](const Function& function) {
  FunctionMend*& mend = by_function_[&function];
  return *(mend = mend != nullptr ? mend : &function_mends_.emplace_back());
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
