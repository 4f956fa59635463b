#include "emit/opencl/plan.hpp"

namespace crosswarp::emit::opencl {
namespace {

bool may_yield_stored_pointer(const ir::Expr& node) {
  if (node.op == ir::Op::convert) return node.type.is_pointer() && !node.operands[0].type.is_pointer();
  const bool is_local_pointer =
      node.op == ir::Op::variable && node.variable->storage == ir::Storage::local && node.type.is_pointer();
  return (node.is_place() && !is_local_pointer && holds_pointer(node.type)) ||
         (node.op == ir::Op::address && holds_pointer(node.operands[0].type));
}

// A float that is widened only for printf needs no doubles.
bool computes_with_doubles(const ir::Expr& node) {
  return node.type == ir::f64() && (node.op != ir::Op::convert || node.operands[0].type != ir::f32());
}

void warn_of_space_tests(const ir::Function& function, Plan& plan) {
  const bool tests_space = ir::any_expression(function.body, [](const ir::Expr& node) {
    return node.is(ir::Intrinsic::is_shared) || node.is(ir::Intrinsic::is_private);
  });
  if (!tests_space) return;
  plan.diagnostics.push_back(ir::diagnose(function.location, Code::approximate_api,
                                          "'" + function.name + "' asks which kind of memory a pointer is in",
                                          "a GPU answers as CUDA does; on a CPU all memory is of one kind",
                                          Severity::warning));
}

}  // namespace

void describe_kernels(const ir::Module& module, const ir::FunctionSet& using_warps, Plan& plan) {
  const ir::CallGraph graph(module);
  const ir::FunctionSet using_doubles = graph.reaching(computes_with_doubles);
  const ir::FunctionSet following = graph.reaching(may_yield_stored_pointer);
  const ir::FunctionSet printing =
      graph.reaching([](const ir::Expr& node) { return node.is(ir::Intrinsic::print); });
  for (const ir::Function& function : module.functions) {
    warn_of_space_tests(function, plan);
    if (!function.is_kernel) continue;
    plan.kernels[&function] = {.uses_warps = using_warps.contains(&function),
                               .uses_doubles = using_doubles.contains(&function),
                               .prints = printing.contains(&function),
                               .follows_stored_pointers = following.contains(&function)};
    if (!using_warps.contains(&function)) continue;
    plan.in_flat_groups.insert(&function);
    plan.in_flat_groups.merge(graph.reached_from(function));
  }
}

}  // namespace crosswarp::emit::opencl
