#include "emit/opencl/plan.hpp"
#include "emit/opencl/words.hpp"

namespace crosswarp::emit::opencl {
namespace {

bool has_opencl_layout(const ir::Record& record) {
  const size_t count = record.fields.size();
  return record.is_vector && (count == 2 || count == 4) && record.alignment == record.size &&
         record.fields[0].type.is_number();
}

/// The vector whose component the node uses in a way that OpenCL's vectors do not allow, if it does.
/// A component has no address, and storing one to memory rewrites the others, which other threads may own.
const ir::Record* misused_vector(const ir::Expr& node) {
  if (node.op == ir::Op::field && node.type.is_volatile) return &node.operands[0].type.record();
  if ((node.op != ir::Op::address && !node.is_store()) || node.operands[0].op != ir::Op::field)
    return nullptr;
  const ir::Variable* holder = ir::variable_of(node.operands[0]);
  const bool is_allowed = node.is_store() && holder != nullptr && holder->storage == ir::Storage::local;
  return is_allowed ? nullptr : &node.operands[0].operands[0].type.record();
}

}  // namespace

void choose_vectors(const ir::Module& module, Plan& plan) {
  std::set<const ir::Record*> misused;
  const auto note = [&](const ir::Expr& node) { misused.insert(misused_vector(node)); };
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
