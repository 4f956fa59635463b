#include "ir/passes/convergence/traits.hpp"

#include <algorithm>

#include "ir/walk.hpp"

namespace crosswarp::ir::convergence {
namespace {

bool is_safe_divisor(const Expr& divisor) {
  if (divisor.op == Op::convert) return is_safe_divisor(divisor.operands[0]);
  if (divisor.op == Op::literal) return divisor.type.is_integer() && static_cast<int>(divisor.bits) > 0;
  return divisor.is(Intrinsic::block_size) || divisor.is(Intrinsic::grid_size);
}

bool may_touch(const Expr& place, Access access, const Permissions& permissions);

bool may_touch_through(const Expr& pointer, Access access, const Permissions& permissions) {
  if (pointer.op == Op::address) return may_touch(pointer.operands[0], access, permissions);
  if (pointer.op == Op::sequence) return may_touch_through(pointer.operands.back(), access, permissions);
  return pointer.op == Op::variable && permissions.may_follow(*pointer.variable);
}

bool may_touch(const Expr& place, Access access, const Permissions& permissions) {
  if (place.op == Op::dereference) return may_touch_through(place.operands[0], access, permissions);
  if (place.op == Op::variable) {
    const Variable& variable = *place.variable;
    if (variable.storage != Storage::local)
      return variable.storage == Storage::constant && access == Access::reads;
    return access == Access::reads ? permissions.may_read(variable) : permissions.may_write(variable);
  }
  const bool is_in_bounds =
      place.op == Op::field ||
      (place.op == Op::subscript && place.operands[0].type.is_array() && place.operands[1].op == Op::literal);
  return is_in_bounds && may_touch(place.operands[0], access, permissions);
}

}  // namespace

void Traits::add(const Module& module) { with_barrier_.merge(CallGraph(module).reaching(&Expr::is_barrier)); }

bool Traits::is_meeting(const Expr& node) {
  return node.is_barrier() || (node.op == Op::call && reaches_barrier(*node.function));
}

bool Traits::has_barrier(const Expr& expression) {
  return any_expression(expression, [&](const Expr& node) { return is_meeting(node); });
}

bool Traits::has_barrier(const Stmt& statement) {
  return any_expression(statement, [&](const Expr& node) { return is_meeting(node); });
}

bool Traits::has_barrier(const Block& block) {
  return std::ranges::any_of(block, [&](const Stmt& statement) { return has_barrier(statement); });
}

bool Traits::only_waits(const Function& function) {
  const auto [known, is_new] = only_waits_.try_emplace(&function, false);
  if (is_new) {
    known->second = std::ranges::all_of(function.body, [&](const Stmt& one) { return only_waits(one); });
  }
  return known->second;
}

bool Traits::only_waits(const Stmt& statement) {
  const auto* evaluation = statement.as<Evaluate>();
  if (evaluation == nullptr) return false;
  const auto always = [](const Variable&) { return true; };
  const auto never = [](const Variable&) { return false; };
  const Expr& step = evaluation->expression;
  const bool waits = step.is(Intrinsic::barrier) || (step.op == Op::call && only_waits(*step.function));
  return waits && std::ranges::all_of(step.operands, [&](const Expr& argument) {
           return is_harmless(argument, {always, never, never});
         });
}

Access Traits::access_through(const Function& function, size_t parameter) {
  const Accesses& found = accesses_of(function);
  const Variable* pointer = function.parameters.at(parameter);
  const auto own = found.variables.find(pointer);
  if (!found.is_complete || (own != found.variables.end() && own->second != Access::reads))
    return Access::escapes;
  const auto through = found.pointees.find(pointer);
  return through == found.pointees.end() ? Access::reads : through->second;
}

bool Traits::escapes(const Function& function, const Variable& variable) {
  if (variable.type.is_scalar() && variable.type.is_const) return false;
  const auto& variables = accesses_of(function).variables;
  const auto found = variables.find(&variable);
  return found != variables.end() && found->second == Access::escapes;
}

const Traits::Accesses& Traits::accesses_of(const Function& function) {
  const auto [known, is_new] = accesses_.try_emplace(&function);
  Accesses& found = known->second;
  if (!is_new) return found;
  for_each_root(function.body, [&](const Expr& root) { note_value(root, Access::escapes, found); });
  found.is_complete = true;
  return found;
}

// `through` is what becomes of the value's pointee, if it has one.
void Traits::note_value(const Expr& value, Access through, Accesses& found) {
  if (value.op == Op::variable)
    found.pointees[value.variable] = std::max(found.pointees[value.variable], through);
  if (value.is_place()) return note_place(value, Access::reads, found);
  if (value.op == Op::address || value.op == Op::decay) return note_place(value.operands[0], through, found);
  const bool passes_on = value.op == Op::pointer_add || value.op == Op::pointer_subtract ||
                         value.op == Op::select || value.op == Op::sequence ||
                         (value.op == Op::convert && value.type.is_pointer());
  for (size_t i = 0; i < value.operands.size(); ++i) {
    const Expr& operand = value.operands[i];
    if (value.is_store() && i == 0) {
      note_place(operand, Access::writes, found);
    } else if (value.op == Op::call) {
      note_value(operand, access_through(*value.function, i), found);
    } else {
      note_value(operand, passes_on ? through : Access::escapes, found);
    }
  }
}

void Traits::note_place(const Expr& place, Access access, Accesses& found) {
  if (!place.is_place()) return note_value(place, Access::escapes, found);
  if (place.op == Op::variable) {
    found.variables[place.variable] = std::max(found.variables[place.variable], access);
    return;
  }
  if (place.op == Op::subscript) note_value(place.operands[1], Access::escapes, found);
  const Expr& base = place.operands[0];
  base.type.is_pointer() ? note_value(base, access, found) : note_place(base, access, found);
}

bool Traits::is_harmless(const Expr& expression, const Permissions& permissions) {
  const auto& operands = expression.operands;
  if (expression.is_place()) {
    return has_harmless_address(expression, permissions) && may_touch(expression, Access::reads, permissions);
  }
  if (expression.op == Op::address || expression.op == Op::decay)
    return has_harmless_address(operands[0], permissions);

  const Op operation = expression.op == Op::compound_assign ? expression.update : expression.op;
  const bool divides = operation == Op::divide || operation == Op::remainder;
  if (divides && operands[1].type.is_integer() && !is_safe_divisor(operands[1])) return false;
  if (expression.op == Op::intrinsic && effect_of(expression.intrinsic) > Effect::per_thread) return false;
  if (expression.op == Op::call && !is_harmless_call(expression, permissions)) return false;
  if (expression.is_store() && !may_touch(operands[0], Access::writes, permissions)) return false;
  for (const Expr& operand : operands) {
    const bool is_overwritten = expression.op == Op::assign && &operand == operands.data();
    if (!(is_overwritten ? has_harmless_address(operand, permissions) : is_harmless(operand, permissions)))
      return false;
  }
  return true;
}

bool Traits::has_harmless_address(const Expr& place, const Permissions& permissions) {
  if (place.op == Op::variable) return true;
  if (place.op == Op::subscript && !is_harmless(place.operands[1], permissions)) return false;
  const Expr& base = place.operands[0];
  return base.type.is_pointer() ? is_harmless(base, permissions) : has_harmless_address(base, permissions);
}

bool Traits::is_harmless_call(const Expr& call, const Permissions& permissions) {
  if (is_harmless(*call.function, false)) return true;
  for (size_t i = 0; i < call.operands.size(); ++i) {
    const Expr& argument = call.operands[i];
    if (argument.type.is_pointer() &&
        !may_touch_through(argument, access_through(*call.function, i), permissions))
      return false;
  }
  return is_harmless(*call.function, true);
}

bool Traits::is_harmless(const Function& function, bool follows_parameters) {
  const auto [known, is_new] = harmless_.try_emplace({&function, follows_parameters}, false);
  if (!is_new) return known->second;
  const auto is_parameter = [&](const Variable& variable) {
    return std::ranges::find(function.parameters, &variable) != function.parameters.end();
  };
  const Permissions permissions{
      .may_read = [](const Variable&) { return true; },
      .may_write = [&](const Variable& own) { return !(own.type.is_pointer() && is_parameter(own)); },
      .may_follow = [&](const Variable& pointer) { return follows_parameters && is_parameter(pointer); }};
  bool harmless = true;
  for_each_statement(function.body, [&](const Stmt& statement) {
    // A loop may never end, given values that no real thread has.
    harmless = harmless && statement.as<Loop>() == nullptr && statement.as<Goto>() == nullptr;
    for_each_root(statement,
                  [&](const Expr& root) { harmless = harmless && is_harmless(root, permissions); });
  });
  return known->second = harmless;
}

}  // namespace crosswarp::ir::convergence
