#include <algorithm>

#include "ir/passes/call_graph.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

/// A conversion of a pointer to one that needs more alignment.
struct Widening {
  Type from;
  std::uint64_t alignment;

  bool operator==(const Widening&) const = default;
};

std::vector<Widening> find_widenings(const Function& function) {
  std::vector<Widening> found;
  for_each_expression(function.body, [&](const Expr& node) {
    if (node.op != Op::convert || !node.type.is_pointer() || !node.operands[0].type.is_pointer()) return;
    const Widening widening{innermost(node.operands[0].type.element()), node.type.element().alignment()};
    if (widening.alignment > widening.from.alignment() && std::ranges::count(found, widening) == 0)
      found.push_back(widening);
  });
  return found;
}

void align_for(const std::vector<Widening>& widenings, Variable& variable) {
  for (const auto& [from, alignment] : widenings) {
    const bool may_be_source = from.is_void() ? variable.type.is_array() : innermost(variable.type) == from;
    if (may_be_source && variable.type.size() >= alignment && variable.type.alignment() < alignment)
      variable.alignment = std::max(variable.alignment, alignment);
  }
}

}  // namespace

void align_punned_arrays(Module& module) {
  const CallGraph graph(module);
  std::map<const Function*, std::vector<Widening>> widenings;
  for (const Function& function : module.functions) widenings[&function] = find_widenings(function);
  for (const Function& function : module.functions) {
    std::set<Variable*> holders;
    for_each_expression(function.body, [&](const Expr& node) {
      if (takes_address(node)) holders.insert(variable_of(node.operands[0]));
    });
    holders.erase(nullptr);
    if (holders.empty()) continue;
    FunctionSet reached = graph.reached_from(function);
    reached.insert(&function);
    for (const Function* one : reached) {
      const std::vector<Widening>& own = widenings.at(one);
      if (own.empty()) continue;
      for (Variable* holder : holders) align_for(own, *holder);
    }
  }
}

}  // namespace crosswarp::ir
