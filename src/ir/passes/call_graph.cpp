#include "ir/passes/call_graph.hpp"

#include "ir/walk.hpp"

namespace crosswarp::ir {

CallGraph::CallGraph(const Module& module) {
  for (const Function& function : module.functions) {
    std::vector<const Function*>& called = callees_[&function];
    callers_.try_emplace(&function);
    for_each_expression(function.body, [&](const Expr& node) {
      if (node.op != Op::call) return;
      std::vector<const Function*>& callers = callers_[node.function];
      if (!callers.empty() && callers.back() == &function) return;
      called.push_back(node.function);
      callers.push_back(&function);
    });
  }
}

void CallGraph::follow(const Edges& edges, const Function& from, FunctionSet& reached) {
  for (const Function* next : edges.at(&from)) {
    if (reached.insert(next).second) follow(edges, *next, reached);
  }
}

FunctionSet CallGraph::reached_from(const Function& function) const {
  FunctionSet reached;
  follow(callees_, function, reached);
  return reached;
}

FunctionSet CallGraph::with_callers(const FunctionSet& functions) const {
  FunctionSet reached = functions;
  for (const Function* function : functions) follow(callers_, *function, reached);
  return reached;
}

FunctionSet CallGraph::reaching(const std::function<bool(const Expr&)>& test) const {
  FunctionSet reached;
  for (const auto& [function, called] : callees_) {
    if (reached.contains(function) || !any_expression(function->body, test)) continue;
    reached.insert(function);
    follow(callers_, *function, reached);
  }
  return reached;
}

}  // namespace crosswarp::ir
