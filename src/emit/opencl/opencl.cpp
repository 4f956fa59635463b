#include "emit/opencl/opencl.hpp"

#include <algorithm>

#include "emit/opencl/plan.hpp"
#include "emit/opencl/printer.hpp"
#include "ir/passes/convergence.hpp"
#include "ir/passes/warps.hpp"

namespace crosswarp::emit::opencl {
namespace {

bool check_module(const ir::Module& module, Plan& plan) {
  const std::vector<Diagnostic> faults = ir::faults_in(module);
  plan.diagnostics.insert(plan.diagnostics.end(), faults.begin(), faults.end());
  return faults.empty();
}

bool saturates(const ir::Expr& update) {
  return update.type.is_integer() && update.operands[1].type.is_floating();
}

void transform(ir::Module& module, Plan& plan) {
  ir::remove_unused(module);
  const ir::FunctionSet using_warps = ir::order_warps(module);
  ir::simplify(module);
  mend_formats(module, plan);
  ir::apply_floating_mode(module);
  ir::expand_updates(module, saturates);
  ir::order_evaluation(module);
  ir::unfold_sequences(module);
  ir::loop_tail_calls(module);
  std::ranges::move(ir::remove_recursion(module), std::back_inserter(plan.diagnostics));
  ir::return_after_failure(module);
  ir::make_reducible(module);
  ir::prolong_locals(module);
  ir::zero_unset_locals(module);
  ir::zero_guarded_arrays(module);
  std::ranges::move(ir::mend_barriers(module), std::back_inserter(plan.diagnostics));

  store_strings(module);
  ir::remove_unused(module);
  add_initializer(module, plan);
  describe_kernels(module, using_warps, plan);
  place_variables(module, plan);
  adapt_parameters(module, plan);

  ir::settle_qualifiers(module);
  unify_spaces(module, plan);
  ir::align_punned_arrays(module);
  ir::mark_aliasing(module);
  choose_vectors(module, plan);
  name_positions(module, plan);
}

void print_into(Program& program, const ir::Module& module, Plan& plan) {
  Printer printer(module, plan);
  program.source = printer.print();
  program.headers = printer.headers();
  // Not -cl-fast-relaxed-math: nvcc's fast math still has infinities and NaN.
  if (module.is_fast_math) program.options = "-cl-denorms-are-zero";
  for (auto& [function, kernel] : plan.kernels) {
    kernel.name = printer.names().of(*function);
    if (function == plan.initializer) {
      program.initializer = std::move(kernel);
    } else {
      program.kernels.emplace(function, std::move(kernel));
    }
  }
}

}  // namespace

Program emit(ir::Module& module) {
  Plan plan;
  Program program;
  if (check_module(module, plan)) {
    transform(module, plan);
    if (check_module(module, plan)) print_into(program, module, plan);
  }
  program.diagnostics = std::move(plan.diagnostics);
  for (Diagnostic& diagnostic : program.diagnostics) diagnostic.target = "opencl";
  return program;
}

}  // namespace crosswarp::emit::opencl
