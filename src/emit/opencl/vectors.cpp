#include "emit/opencl/plan.hpp"
#include "emit/opencl/words.hpp"

namespace crosswarp::emit::opencl {
namespace {

bool has_opencl_layout(const ir::Record& record) {
  const size_t count = record.fields.size();
  return record.is_vector && (count == 2 || count == 4) && record.alignment == record.size &&
         record.fields[0].type.is_number();
}

/// Whether the place is the thread's own, given pointers that only point to such places.
bool is_own(const ir::Expr& place, const ir::VariableSet& own_pointers) {
  const ir::Expr& whole = ir::whole_of(place);
  if (whole.op == ir::Op::variable) return whole.variable->storage == ir::Storage::local;
  return whole.is_place() && own_pointers.contains(whole.operands[0].variable);
}

/// The parameters for which every call passes the address of something that is the thread's own.
ir::VariableSet find_own_pointers(const ir::Module& module) {
  ir::VariableSet pointers;
  for (const ir::Function& function : module.functions) {
    if (function.is_kernel) continue;
    pointers.insert(function.parameters.begin(), function.parameters.end());
    for (const ir::Variable* variable : ir::stored_variables(function.body)) pointers.erase(variable);
    for (const ir::Variable* variable : ir::exposed_variables(function.body)) pointers.erase(variable);
  }
  const auto check_call = [&](const ir::Expr& call) {
    for (size_t i = 0; call.op == ir::Op::call && i < call.operands.size(); ++i) {
      const ir::Expr& argument = call.operands[i];
      if (ir::takes_address(argument) ? !is_own(argument.operands[0], pointers)
                                      : !pointers.contains(argument.variable))
        pointers.erase(call.function->parameters[i]);
    }
  };
  for (size_t before = 0; before != pointers.size();) {
    before = pointers.size();
    for (const ir::Function& function : module.functions) for_each_expression(function.body, check_call);
  }
  return pointers;
}

/// The vector whose component the node uses in a way that OpenCL's vectors do not allow, if it does.
/// A component has no address, and storing one rewrites the others, which other threads may own.
const ir::Record* misused_vector(const ir::Expr& node, const ir::VariableSet& own_pointers) {
  if (node.op == ir::Op::field && node.type.is_volatile) return &node.operands[0].type.record();
  if ((node.op != ir::Op::address && !node.is_store()) || node.operands[0].op != ir::Op::field)
    return nullptr;
  const bool is_allowed = node.is_store() && is_own(node.operands[0], own_pointers);
  return is_allowed ? nullptr : &node.operands[0].operands[0].type.record();
}

}  // namespace

void choose_vectors(const ir::Module& module, Plan& plan) {
  const ir::VariableSet own_pointers = find_own_pointers(module);
  std::set<const ir::Record*> misused;
  const auto note = [&](const ir::Expr& node) { misused.insert(misused_vector(node, own_pointers)); };
  for (const ir::Function& function : module.functions) for_each_expression(function.body, note);
  for (const ir::Variable& variable : module.globals) {
    if (variable.initial_value) for_each_expression(*variable.initial_value, note);
  }
  for (const ir::Record& record : module.records) {
    if (has_opencl_layout(record) && !misused.contains(&record))
      plan.built_in_records[&record] =
          number_name(record.fields[0].type) + std::to_string(record.fields.size());
  }
}

}  // namespace crosswarp::emit::opencl
