#include "ir/make.hpp"
#include "ir/passes/call_graph.hpp"
#include "ir/passes/passes.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {

AddedParameters add_parameter(Module& module, const Variable& model,
                              const std::function<bool(const Expr&)>& needs) {
  const FunctionSet takers = CallGraph(module).reaching(needs);
  AddedParameters added;
  for (Function& function : module.functions) {
    if (!takers.contains(&function)) continue;
    Variable& parameter = module.add_local(model.name, model.type);
    function.parameters.push_back(&parameter);
    added[&function] = &parameter;
    for_each_expression(function.body, [&](Expr& node) {
      if (node.op == Op::call && takers.contains(node.function))
        node.operands.push_back(make::use(parameter));
    });
  }
  return added;
}

}  // namespace crosswarp::ir
