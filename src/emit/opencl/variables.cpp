#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "emit/opencl/plan.hpp"
#include "ir/lists.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::opencl {
namespace {

const ir::Record& add_built_in(ir::Module& module, Plan& plan, const ir::Record& record) {
  const ir::Record& added = module.records.emplace_back(record);
  plan.built_in_records[&added] = record.name;
  return added;
}

void pass_host_variables(ir::Module& module, Plan& plan) {
  std::set<std::string> names;
  const std::vector<ir::Variable*> variables =
      ir::move_if(module.globals, module.locals, [](const ir::Variable& one) { return one.is_host_visible; });
  const ir::Users users = find_users(module, variables);
  for (ir::Variable* variable : variables) {
    const std::string name = variable->name;
    for (int number = 2; !names.insert(variable->name).second; ++number)
      variable->name = fmt::format("{}_{}", name, number);
    const bool is_constant = variable->storage == ir::Storage::constant;
    variable->type = ir::with_const(variable->type, is_constant);
    for (const auto& [function, parameter] : pass_by_parameter(module, *variable, users.at(variable))) {
      // A kernel cannot take a pointer to a pointer, and has only a generic copy of one.
      if (!ir::innermost(variable->type).is_pointer()) plan.targets[parameter] = Space::global;
      if (!function->is_kernel) continue;
      parameter->type.is_restrict = is_constant;
      plan.kernels.at(function).variables.push_back(variable);
    }
  }
}

void pass_status(ir::Module& module, Plan& plan) {
  const ir::Type type = ir::Type::pointer_to(ir::Type::of(add_built_in(module, plan, {.name = "cw_status"})));
  plan.status = ir::add_parameter(module, {.name = "status", .type = type}, takes_status);
  for (const auto& [function, parameter] : plan.status) {
    plan.targets[parameter] = Space::global;
    if (function->is_kernel) plan.kernels.at(function).takes_status = true;
  }
}

/// A kernel takes the memory once, and declares a pointer to it for each name that it has.
void pass_dynamic_shared(ir::Module& module, Plan& plan) {
  std::map<const ir::Function*, std::vector<ir::Variable*>> views;
  const auto is_dynamic = [](const ir::Variable& one) { return one.storage == ir::Storage::dynamic_shared; };
  const std::vector<ir::Variable*> variables = ir::move_if(module.globals, module.locals, is_dynamic);
  const ir::Users users = find_users(module, variables);
  for (ir::Variable* variable : variables) {
    for (const auto& [function, parameter] : pass_by_parameter(module, *variable, users.at(variable)))
      views[function].push_back(parameter);
  }
  // A device aligns the memory as the parameter's type asks.
  const ir::Record& unit = add_built_in(module, plan, {.name = "uint4", .size = 16, .alignment = 16});
  for (ir::Function& kernel : module.functions) {
    if (!kernel.is_kernel || !views.contains(&kernel)) continue;
    const std::vector<ir::Variable*>& pointers = views.at(&kernel);
    ir::Variable& memory = module.add_local("dynamic_shared", ir::Type::pointer_to(ir::Type::of(unit)));
    kernel.parameters.resize(kernel.parameters.size() - pointers.size());
    kernel.parameters.push_back(&memory);
    plan.targets[&memory] = Space::local;
    plan.kernels.at(&kernel).takes_dynamic_shared = true;
    for (ir::Variable* pointer : std::views::reverse(pointers)) {
      kernel.body.insert(
          kernel.body.begin(),
          ir::make::declare(*pointer, ir::make::convert(ir::make::use(memory), pointer->type)));
    }
  }
}

/// Constant memory serves a warp one address at a time, so it suits only small tables. No generic pointer
/// can point to it.
void fill_constant_memory(ir::Module& module, Plan& plan) {
  constexpr std::uint64_t largest_table = 256;
  std::uint64_t room = std::uint64_t{16} * 1024;
  ir::VariableSet excluded;
  for (const ir::Function& function : module.functions) {
    excluded.merge(ir::exposed_variables(function.body));
    excluded.merge(ir::stored_variables(function.body));
  }
  for (const ir::Variable& variable : module.globals) {
    if (!variable.initial_value) continue;
    for_each_expression(*variable.initial_value, [&](const ir::Expr& node) {
      if (node.op == ir::Op::variable) excluded.insert({node.variable, &variable});
    });
  }
  for (ir::Variable& variable : module.globals) {
    if (variable.storage != ir::Storage::constant) continue;
    if (!variable.initial_value) variable.initial_value = ir::make::zero(variable.type);
    if (excluded.contains(&variable) || variable.type.size() > std::min(largest_table, room)) continue;
    room -= variable.type.size();
    variable.type = ir::with_const(variable.type, false);
    plan.in_constant_memory.insert(&variable);
  }
}

}  // namespace

bool takes_status(const ir::Expr& node) {
  return node.is(ir::Intrinsic::trap) || node.is(ir::Intrinsic::fail_assertion) ||
         node.is(ir::Intrinsic::allocate) || node.is(ir::Intrinsic::release);
}

void place_variables(ir::Module& module, Plan& plan) {
  for (const ir::Variable* parameter : ir::move_shared_to_kernels(module))
    plan.targets[parameter] = Space::local;
  pass_host_variables(module, plan);
  pass_status(module, plan);
  pass_dynamic_shared(module, plan);
  fill_constant_memory(module, plan);
}

}  // namespace crosswarp::emit::opencl
