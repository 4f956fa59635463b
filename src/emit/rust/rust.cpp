#include "emit/rust/rust.hpp"

#include "emit/rust/prepare.hpp"
#include "emit/rust/printer.hpp"
#include "ir/lists.hpp"
#include "ir/passes/diagnose.hpp"
#include "ir/passes/gotos.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/warps.hpp"

namespace crosswarp::emit::rust {
namespace {

/// The host's processor needs no more alignment than a type has.
void align_device_arrays(ir::Module& module) {
  std::list<ir::Function> on_host;
  ir::move_if(module.functions, on_host, [](const ir::Function& one) { return one.is_host; });
  ir::align_punned_arrays(module);
  module.functions.splice(module.functions.end(), on_host);
}

void prepare(ir::Module& module) {
  share_functions(module);
  ir::order_warps(module);
  rejoin_lanes(module);
  ir::prolong_locals(module);
  ir::zero_unset_locals(module);
  for (ir::Function& function : module.functions) {
    if (ir::has_gotos(function)) ir::structure_gotos(module, function);
  }
  simplify_stores(module);
  ir::unfold_sequences(module);
  tidy_flow(module);
  sink_declarations(module);
  ir::settle_qualifiers(module);
  align_device_arrays(module);
}

Program print_twice(const ir::Module& module, const Options& options) {
  Findings findings;
  Printer(module, options, findings).print();
  findings.unsafe_functions.merge(ir::CallGraph(module).reaching(
      [&](const ir::Expr& node) { return findings.unsafe_functions.contains(node.function); }));
  return Printer(module, options, findings).print();
}

}  // namespace

Program emit(ir::Module& module, const Options& options) {
  Program program{.diagnostics = faults_in(module)};
  if (program.diagnostics.empty()) {
    prepare(module);
    program.diagnostics = faults_in(module);
  }
  if (program.diagnostics.empty()) program = print_twice(module, options);
  for (Diagnostic& diagnostic : program.diagnostics) diagnostic.target = "rust";
  return program;
}

}  // namespace crosswarp::emit::rust
