#include "ir/make.hpp"
#include "ir/passes/call_graph.hpp"
#include "ir/passes/passes.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {

AddedParameters add_parameter(Module& module, const Variable& model,
                              const std::function<bool(const Expr&)>& needs) {
  const FunctionSet reaching = CallGraph(module).reaching(needs);
  std::vector<Function*> takers;
  for (Function& function : module.functions) {
    if (reaching.contains(&function)) takers.push_back(&function);
  }
  return add_parameter(module, model, takers);
}

AddedParameters add_parameter(Module& module, const Variable& model, const std::vector<Function*>& takers) {
  AddedParameters added;
  for (Function* function : takers)
    added[function] = function->parameters.emplace_back(&module.add_local(model.name, model.type));
  for (Function* function : takers) {
    for_each_expression(function->body, [&](Expr& node) {
      if (node.op == Op::call && added.contains(node.function))
        node.operands.push_back(make::use(*added.at(function)));
    });
  }
  return added;
}

}  // namespace crosswarp::ir
