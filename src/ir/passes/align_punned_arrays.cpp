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
};

void find_widenings(const Function& function, std::vector<Widening>& found) {
  for_each_expression(function.body, [&](const Expr& node) {
    if (node.op != Op::convert || !node.type.is_pointer() || !node.operands[0].type.is_pointer()) return;
    const Type& from = innermost(node.operands[0].type.element());
    const std::uint64_t alignment = node.type.element().alignment();
    if (alignment > from.alignment()) found.push_back({from, alignment});
  });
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
  for (const Function& function : module.functions) {
    std::vector<Widening> widenings;
    find_widenings(function, widenings);
    for (const Function* callee : graph.reached_from(function)) find_widenings(*callee, widenings);
    for_each_expression(function.body, [&](const Expr& node) {
      Variable* holder = takes_address(node) ? variable_of(node.operands[0]) : nullptr;
      if (holder != nullptr) align_for(widenings, *holder);
    });
  }
}

}  // namespace crosswarp::ir
