#include "ir/passes/footprint.hpp"

#include <algorithm>

namespace crosswarp::ir {
namespace {

void include_target(const Expr& pointer, Region& region);

void include_place(const Expr& place, Region& region) {
  const Expr& whole = whole_of(place);
  if (whole.op == Op::variable) {
    region.variables.insert(whole.variable);
  } else if (whole.is_place()) {
    include_target(whole.operands[0], region);
  }
}

void include_target(const Expr& pointer, Region& region) {
  const bool is_derived = pointer.op == Op::pointer_add || pointer.op == Op::pointer_subtract ||
                          (pointer.op == Op::convert && pointer.operands[0].type.is_pointer());
  if (is_derived) {
    include_target(pointer.operands[0], region);
  } else if (pointer.op == Op::sequence) {
    include_target(pointer.operands.back(), region);
  } else if (takes_address(pointer)) {
    include_place(pointer.operands[0], region);
  } else if (pointer.op == Op::variable) {
    region.pointers.insert(pointer.variable);
  } else {
    region.is_unbounded = true;
  }
}

void include_region(const Region& part, Region& region) {
  region.variables.insert(part.variables.begin(), part.variables.end());
  region.pointers.insert(part.pointers.begin(), part.pointers.end());
  region.is_unbounded |= part.is_unbounded;
}

void include_call(const Expr& call, const Region& summary, Region& region) {
  include_region({.variables = summary.variables, .is_unbounded = summary.is_unbounded}, region);
  for (size_t i = 0; i < call.function->parameters.size(); ++i) {
    if (summary.pointers.contains(call.function->parameters[i])) include_target(call.operands[i], region);
  }
}

bool overlap(const Region& one, const Region& other, const VariableSet& exposed) {
  const auto is_reached = [&](const Region& holder, const Region& by) {
    return std::ranges::any_of(holder.variables, [&](const Variable* variable) {
      return by.variables.contains(variable) ||
             (by.is_indirect() && (variable->storage != Storage::local || exposed.contains(variable)));
    });
  };
  return (one.is_indirect() && other.is_indirect()) || is_reached(one, other) || is_reached(other, one);
}

}  // namespace

Footprint& Footprint::operator+=(const Footprint& other) {
  include_region(other.read, read);
  include_region(other.written, written);
  return *this;
}

Footprint Footprints::of_value(const Expr& value) {
  Footprint footprint;
  add_value(value, footprint);
  return footprint;
}

Footprint Footprints::of_address(const Expr& place) {
  Footprint footprint;
  add_address(place, footprint);
  return footprint;
}

bool Footprints::conflict(const Footprint& one, const Footprint& other, const VariableSet& exposed) {
  return overlap(one.written, other.written, exposed) || overlap(one.written, other.read, exposed) ||
         overlap(one.read, other.written, exposed);
}

void Footprints::add_address(const Expr& place, Footprint& footprint) {
  if (!place.is_place()) return add_value(place, footprint);
  for (size_t i = 0; i < place.operands.size(); ++i) {
    if (i == 0 && is_part(place)) {
      add_address(place.operands[i], footprint);
    } else {
      add_value(place.operands[i], footprint);
    }
  }
}

void Footprints::add_value(const Expr& node, Footprint& footprint) {
  if (node.is_place()) {
    include_place(node, footprint.read);
    return add_address(node, footprint);
  }
  if (takes_address(node)) return add_address(node.operands[0], footprint);
  for (const Expr& operand : node.operands) add_value(operand, footprint);
  if (node.is_store()) {
    include_place(node.operands[0], footprint.written);
  } else if (node.op == Op::intrinsic) {
    footprint.read.is_unbounded |= effect_of(node.intrinsic) >= Effect::reads;
    footprint.written.is_unbounded |= effect_of(node.intrinsic) >= Effect::writes;
  } else if (node.op == Op::call) {
    const Footprint& summary = summary_of(*node.function);
    include_call(node, summary.read, footprint.read);
    include_call(node, summary.written, footprint.written);
  }
}

const Footprint& Footprints::summary_of(const Function& function) {
  // A recursive call finds this first guess, which is the worst.
  const auto [entry, is_new] =
      summaries_.try_emplace(&function, Footprint{{.is_unbounded = true}, {.is_unbounded = true}});
  if (!is_new) return entry->second;

  Footprint summary;
  for_each_root(function.body, [&](const Expr& root) { add_value(root, summary); });
  VariableSet steady(function.parameters.begin(), function.parameters.end());
  for (const Variable* variable : stored_variables(function.body)) steady.erase(variable);
  for (const Variable* variable : exposed_variables(function.body)) steady.erase(variable);
  for (Region* region : {&summary.read, &summary.written}) {
    std::erase_if(region->variables, [](const Variable* one) { return one->storage == Storage::local; });
    region->is_unbounded |=
        std::erase_if(region->pointers, [&](const Variable* one) { return !steady.contains(one); }) > 0;
  }
  return entry->second = std::move(summary);
}

}  // namespace crosswarp::ir
