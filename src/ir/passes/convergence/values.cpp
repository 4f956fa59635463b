#include "ir/passes/convergence/values.hpp"

#include <algorithm>

#include "ir/passes/places.hpp"

namespace crosswarp::ir::convergence {
namespace {

const Variable* local_holder_of(const Expr& place) {
  const Variable* holder = variable_of(place);
  return holder != nullptr && holder->storage == Storage::local ? holder : nullptr;
}

// What depends on a varying value in some other way than by arithmetic may well be uniform.
Spread at_most_unknown(Spread spread) { return std::min(spread, Spread::unknown); }

}  // namespace

Spread Values::of(const Variable& variable) const {
  if (summaries_.traits.escapes(function_, variable)) return Spread::unknown;
  return locals.of(variable);
}

Spread Values::evaluate(const Expr& expression, Spread control) {
  const Spread spread = compute(expression, control);
  widest = std::max(widest, spread);
  return spread;
}

Spread Values::compute(const Expr& expression, Spread control) {
  if (expression.is_place()) return load(expression, control);
  if (expression.is_store()) return store(expression, control);
  switch (expression.op) {
    case Op::address:
    case Op::decay:
      return locate(expression.operands[0], control);
    case Op::logical_and:
    case Op::logical_or:
    case Op::select:
      return choose(expression, control);
    case Op::call:
    case Op::intrinsic:
      return call(expression, control);
    default:
      break;
  }
  Spread spread = Spread::uniform;
  for (const Expr& operand : expression.operands) {
    const Spread next = evaluate(operand, control);
    spread = expression.op == Op::sequence ? next : std::max(spread, next);
  }
  return spread;
}

// The address of a local counts as having the spread of its value, so that a load from it does too.
Spread Values::locate(const Expr& place, Spread control) {
  if (place.op == Op::variable)
    return place.variable->storage == Storage::local ? of(*place.variable) : Spread::uniform;
  const Expr& base = place.operands[0];
  const Spread spread = base.type.is_pointer() ? evaluate(base, control) : locate(base, control);
  return place.op == Op::subscript ? std::max(spread, evaluate(place.operands[1], control)) : spread;
}

Spread Values::load(const Expr& place, Spread control) {
  const Spread address = locate(place, control);
  if (local_holder_of(place) != nullptr) return address;
  return place.type.is_volatile || racing.contains(variable_of(place)) ? Spread::unknown
                                                                       : at_most_unknown(address);
}

Spread Values::store(const Expr& expression, Spread control) {
  const Expr& place = expression.operands[0];
  Spread spread =
      expression.operands.size() > 1 ? evaluate(expression.operands[1], control) : Spread::uniform;
  if (expression.op != Op::assign || place.op != Op::variable)
    spread = std::max(spread, load(place, control));
  const Spread stored = std::max(spread, at_most_unknown(control));
  if (const Variable* holder = local_holder_of(place)) {
    locals.set(*holder, stored);
  } else {
    widen_pointees(place, stored);
  }
  return spread;
}

Spread Values::choose(const Expr& expression, Spread control) {
  Spread spread = evaluate(expression.operands[0], control);
  control = std::max(control, spread);
  for (const Expr& arm : std::span(expression.operands).subspan(1)) {
    const Spreads before = locals;
    spread = std::max(spread, evaluate(arm, control));
    locals.widen(before);
  }
  return spread;
}

Spread Values::call(const Expr& expression, Spread control) {
  Call made{.node = &expression, .control = control};
  Spread spread = Spread::uniform;
  for (const Expr& argument : expression.operands) {
    made.arguments.push_back(evaluate(argument, control));
    spread = std::max(spread, made.arguments.back());
  }

  if (expression.op == Op::call) {
    const Summary summary = summaries_.of(*expression.function, made.arguments);
    const Spread written = at_most_unknown(std::max({spread, summary.widest, control}));
    spread = summary.result;
    for (size_t i = 0; i < expression.operands.size(); ++i) {
      if (!expression.operands[i].type.is_pointer()) continue;
      if (summaries_.traits.access_through(*expression.function, i) == Access::reads) continue;
      widest = std::max(widest, written);
      if (!widen_pointees(expression.operands[i], written)) continue;
      spread = std::max(spread, written);
      made.arguments[i] = std::max(made.arguments[i], written);
    }
  } else if (const Effect effect = effect_of(expression.intrinsic); effect == Effect::meets_block) {
    spread = Spread::uniform;
  } else if (effect == Effect::reads) {
    spread = at_most_unknown(spread);
  } else if (effect != Effect::none) {
    spread = effect == Effect::per_thread ? Spread::varying : Spread::unknown;
  }
  if (summaries_.traits.is_meeting(expression)) meetings.push_back(std::move(made));
  return spread;
}

// False if the pointer is not made from the address of a local.
bool Values::widen_pointees(const Expr& pointer, Spread spread) {
  bool found = false;
  for_each_expression(pointer, [&](const Expr& node) {
    if (node.op != Op::address && node.op != Op::decay) return;
    if (const Variable* holder = local_holder_of(node.operands[0])) {
      locals.set(*holder, std::max(locals.of(*holder), spread));
      found = true;
    }
  });
  return found;
}

}  // namespace crosswarp::ir::convergence
