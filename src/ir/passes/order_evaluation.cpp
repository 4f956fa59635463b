#include <algorithm>
#include <ranges>

#include "ir/make.hpp"
#include "ir/passes/footprint.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/temporaries.hpp"

namespace crosswarp::ir {
namespace {

class Orderer {
 public:
  Orderer(Footprints& footprints, const VariableSet& exposed, Temporaries& temporaries)
      : footprints_(footprints), exposed_(exposed), temporaries_(temporaries) {}

  void order_whole(Expr& node) {
    Steps steps;
    order(node, steps);
    if (steps.empty()) return;
    steps.push_back(std::move(node));
    node = make::sequence(std::move(steps));
  }

 private:
  using Steps = std::vector<Expr>;

  struct Operand {
    Expr* node;
    bool is_address;  ///< It is a place, and not read here.
    Steps steps;
    bool is_kept = false;
  };

  /// Moves what must come before the node to `steps`.
  void order(Expr& node, Steps& steps) {
    if (node.op == Op::sequence) {
      Steps parts = std::move(node.operands);
      for (Expr& part : parts) {
        order(part, steps);
        steps.push_back(std::move(part));
      }
      node = std::move(steps.back());
      steps.pop_back();
    } else if (node.is_lazy()) {
      order(node.operands[0], steps);
      for (size_t i = 1; i < node.operands.size(); ++i) order_whole(node.operands[i]);
    } else {
      order_operands(node, steps);
    }
  }

  void order_operands(Expr& node, Steps& steps) {
    const bool starts_with_place = is_part(node) || takes_address(node) || node.is_store();
    std::vector<Operand> operands;
    operands.reserve(node.operands.size());
    for (Expr& operand : node.operands) operands.push_back({&operand, starts_with_place && operands.empty()});
    if (node.is_store()) std::ranges::reverse(operands);
    for (Operand& operand : operands) order(*operand.node, operand.steps);

    if (operands.size() > 1) find_conflicts(operands);
    if (node.is_store() && operands.size() > 1) operands[0].is_kept |= stores_twice(node);
    // An array inside a call's result has no address in OpenCL C.
    if (node.op == Op::subscript && !node.is_place()) operands[0].is_kept = true;

    for (Operand& operand : operands) {
      std::ranges::move(operand.steps, std::back_inserter(steps));
      if (!operand.is_kept) continue;
      if (operand.is_address) {
        temporaries_.keep_address(*operand.node, steps);
      } else {
        temporaries_.keep_value(*operand.node, steps);
      }
    }
    if (node.is_store() && changes_holder(node.operands[0], node))
      temporaries_.keep_address(node.operands[0], steps);
  }

  void find_conflicts(std::vector<Operand>& operands) {
    Footprint later;
    for (Operand& operand : std::views::reverse(operands)) {
      const Footprint own =
          operand.is_address ? footprints_.of_address(*operand.node) : footprints_.of_value(*operand.node);
      operand.is_kept = Footprints::conflict(own, later, exposed_);
      later += own;
      for (const Expr& step : operand.steps) later += footprints_.of_value(step);
    }
  }

  /// As in `i = i++`: C does not order the two stores.
  static bool changes_holder(const Expr& operand, const Expr& store) {
    const Variable* holder = variable_of(store.operands[0]);
    return holder != nullptr && any_expression(operand, [&](const Expr& node) {
             return node.is_store() && variable_of(node.operands[0]) == holder;
           });
  }

  /// Whether C leaves a store inside the value unordered with this one, or with its reading of the place.
  bool stores_twice(const Expr& store) {
    const Expr& place = store.operands[0];
    const Expr& value = store.operands[1];
    if (store.op == Op::compound_assign) {
      const Footprint read = footprints_.of_value(place);
      return any_expression(value, [&](const Expr& node) {
        return node.is_store() && Footprints::conflict(footprints_.of_value(node), read, exposed_);
      });
    }
    // `a[i] = a[j] = 0` stores one value, in either order.
    return value.op != Op::assign && changes_holder(value, store);
  }

  Footprints& footprints_;
  const VariableSet& exposed_;
  Temporaries& temporaries_;
};

void order_function(Module& module, Function& function, Footprints& footprints) {
  // A function that calls itself is summarised now, while it is whole.
  footprints.summary_of(function);
  const VariableSet exposed = exposed_variables(function.body);
  rewrite_roots(module, function.body, [&](Expr& root, Temporaries& temporaries) {
    Orderer(footprints, exposed, temporaries).order_whole(root);
  });
}

}  // namespace

void order_evaluation(Module& module) {
  Footprints footprints;
  for (Function& function : module.functions) order_function(module, function, footprints);
}

void order_evaluation(Module& module, Function& function) {
  Footprints footprints;
  order_function(module, function, footprints);
}

}  // namespace crosswarp::ir
