#include "ir/passes/warps.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "ir/make.hpp"
#include "ir/passes/convergence/traits.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

/// Which pointers may lead into shared memory, anywhere in the module.
class SharedPointers {
 public:
  explicit SharedPointers(const Module& module) {
    for (size_t known = SIZE_MAX; known != holders_.size();) {
      known = holders_.size();
      for (const Function& function : module.functions) learn(function);
    }
  }

  /// Of a pointer, a record that holds one, or a place.
  [[nodiscard]] bool leads_there(const Expr& expression) const {
    if (const Variable* variable = expression.variable) {
      return variable->storage == Storage::shared || variable->storage == Storage::dynamic_shared ||
             holders_.contains(variable);
    }
    if (expression.op == Op::call) return holders_.contains(expression.function);
    const auto leads = [&](const Expr& operand) { return may_point(operand.type) && leads_there(operand); };
    if (expression.op == Op::address) return leads_there(expression.operands[0]);
    return std::ranges::any_of(expression.operands, leads);
  }

  [[nodiscard]] bool is_shared(const Expr& node) const {
    if (!node.is_place() || node.type.is_array()) return false;
    const Variable* holder = variable_of(node);
    return (holder == nullptr || holder->storage != Storage::local) && leads_there(node);
  }

 private:
  static bool may_point(const Type& type) { return type.is_pointer() || type.is_record() || type.is_array(); }

  void note(const void* holder, const Expr& value) {
    if (may_point(value.type) && leads_there(value)) holders_.insert(holder);
  }

  static const Variable* origin_of(const Expr& expression) {
    return expression.operands.empty() ? expression.variable : origin_of(expression.operands[0]);
  }

  void learn(const Function& function) {
    for_each_statement(function.body, [&](const Stmt& statement) {
      const auto* declaration = statement.as<Declare>();
      if (declaration != nullptr && declaration->value) note(declaration->variable, *declaration->value);
      if (const auto* exit = statement.as<Return>(); exit != nullptr && exit->value)
        note(&function, *exit->value);
    });
    for_each_expression(function.body, [&](const Expr& node) {
      if (node.op == Op::assign) note(origin_of(node.operands[0]), node.operands[1]);
      for (size_t i = 0; node.op == Op::call && i < node.function->parameters.size(); ++i) {
        const Expr& argument = node.operands[i];
        Variable& parameter = *node.function->parameters[i];
        note(&parameter, argument);
        // A constructor or a method may have put such a pointer into its object.
        if (argument.op == Op::address && argument.operands[0].type.is_record())
          note(origin_of(argument), make::use(parameter));
      }
    });
  }

  std::set<const void*> holders_;  ///< Variables, and functions for their results.
};

/// What code does with shared memory before its first barrier.
struct SharedTraffic {
  bool reads = false;
  bool writes = false;

  SharedTraffic operator|(SharedTraffic other) const {
    return {reads || other.reads, writes || other.writes};
  }
};

constexpr SharedTraffic any_traffic{true, true};

/// Goes backwards through functions, so that it knows at each statement what may follow it.
class OrderingFinder {
 public:
  explicit OrderingFinder(const Module& module) : pointers_(module) {}

  std::vector<WarpOrdering> search(const Function& function) {
    found_.clear();
    at_end_ = function.is_kernel ? SharedTraffic() : any_traffic;
    if (any_expression(function.body,
                       [&](const Expr& node) { return node.type.is_volatile && pointers_.is_shared(node); }))
      search(function.body, at_end_);
    std::vector<WarpOrdering> orderings;
    for_each_statement(function.body, [&](const Stmt& statement) {
      if (const auto found = found_.find(&statement); found != found_.end())
        orderings.push_back(found->second);
    });
    return orderings;
  }

  // Before `__syncwarp`, code kept its lanes' accesses in order with a fence.
  [[nodiscard]] bool orders_by_fence(const Function& function) const {
    return any_expression(function.body, [](const Expr& node) { return node.is(Intrinsic::fence_block); }) &&
           any_expression(function.body, [&](const Expr& node) {
             return node.is_store() && pointers_.is_shared(node.operands[0]);
           });
  }

 private:
  SharedTraffic search(const Block& block, SharedTraffic next) {
    for (const Stmt& statement : std::views::reverse(block)) next = search(statement, next);
    return next;
  }

  SharedTraffic search(const Stmt& statement, SharedTraffic next) {
    SharedTraffic own;
    SharedTraffic of_volatile;
    for_each_root(statement, [&](const Expr& root) {
      own = own | traffic_of(root, false);
      of_volatile = of_volatile | traffic_of(root, true);
    });
    const auto* evaluation = statement.as<Evaluate>();
    if (traits_.only_waits(statement) ||
        (evaluation != nullptr && evaluation->expression.is(Intrinsic::warp_barrier)))
      return {};

    if (evaluation != nullptr || statement.as<Declare>() != nullptr) {
      const bool waits_for_value = evaluation != nullptr && reads_and_writes(evaluation->expression);
      const bool waits_after =
          (of_volatile.writes && next.reads) || ((of_volatile.reads || of_volatile.writes) && next.writes);
      if (waits_for_value || waits_after) found_[&statement] = {&statement, waits_for_value, waits_after};
      return waits_after ? own : own | next;
    }
    if (statement.as<Return>() != nullptr) return own | at_end_;
    if (const auto* scope = statement.as<Scope>()) return search(scope->body, next);
    if (const auto* branch = statement.as<If>())
      return own | search(branch->then_body, next) | search(branch->else_body, next);
    if (const auto* loop = statement.as<Loop>()) {
      const SharedTraffic at_test = own | next | search(loop->body, own | next);
      search(loop->body, at_test);
      return at_test | (loop->setup.empty() ? SharedTraffic() : traffic_of(loop->setup));
    }
    for_each_block(statement, [&](const Block& body) { search(body, any_traffic); });
    return any_traffic;
  }

  [[nodiscard]] bool reads_and_writes(const Expr& step) const {
    return (step.op == Op::assign || step.op == Op::compound_assign) && step.type.is_scalar() &&
           step.operands[0].type.is_volatile && pointers_.is_shared(step.operands[0]) &&
           traffic_of(step.operands[1], true).reads;
  }

  [[nodiscard]] SharedTraffic traffic_of(const Block& block) const {
    SharedTraffic traffic;
    for (const Stmt& statement : block)
      for_each_root(statement, [&](const Expr& root) { traffic = traffic | traffic_of(root, false); });
    return traffic;
  }

  [[nodiscard]] SharedTraffic traffic_of(const Expr& node, bool must_be_volatile, bool is_read = true) const {
    const auto counts = [&](const Expr& place) {
      return (place.type.is_volatile || !must_be_volatile) && pointers_.is_shared(place);
    };
    SharedTraffic traffic{.reads = is_read && counts(node),
                          .writes = node.is_store() && counts(node.operands[0])};
    for (const Expr& operand : node.operands) {
      const bool only_names = node.op == Op::address || node.op == Op::field ||
                              (node.op == Op::assign && &operand == node.operands.data());
      traffic = traffic | traffic_of(operand, must_be_volatile, !only_names);
      const bool is_passed =
          node.op >= Op::call && operand.type.is_pointer() && pointers_.leads_there(operand);
      if (is_passed && !must_be_volatile) return any_traffic;
    }
    return traffic;
  }

  SharedPointers pointers_;
  convergence::Traits traits_;
  SharedTraffic at_end_;
  std::map<const Stmt*, WarpOrdering> found_;
};

bool is_warp_intrinsic(const Expr& node) {
  return node.op == Op::intrinsic &&
         (node.is(Intrinsic::lane_index) || effect_of(node.intrinsic) == Effect::meets_warp);
}

void add_steps(Block& block, const std::map<const Stmt*, WarpOrdering>& orderings) {
  std::vector<size_t> steps;
  for (Stmt& statement : block) {
    for_each_block(statement, [&](Block& inner) { add_steps(inner, orderings); });
    const auto found = orderings.find(&statement);
    if (found == orderings.end()) continue;
    if (found->second.waits_for_value) {
      Expr& value = statement.as<Evaluate>()->expression.operands[1];
      value = make::intrinsic(Intrinsic::in_step, make::list(std::move(value)));
    }
    if (found->second.waits_after) steps.push_back(&statement - block.data() + 1);
  }
  for (; !steps.empty(); steps.pop_back()) {
    block.insert(block.begin() + static_cast<std::ptrdiff_t>(steps.back()),
                 make::evaluate(make::intrinsic(Intrinsic::warp_step, {})));
  }
}

}  // namespace

WarpUse find_warp_use(const Module& module) {
  WarpUse use;
  OrderingFinder finder(module);
  std::set<const Function*> users;
  for (const Function& function : module.functions) {
    const std::vector<WarpOrdering> orderings = finder.search(function);
    use.orderings.insert(use.orderings.end(), orderings.begin(), orderings.end());
    if (!orderings.empty() || finder.orders_by_fence(function) ||
        any_expression(function.body, is_warp_intrinsic))
      users.insert(&function);
  }
  users.merge(CallGraph(module).reaching([&](const Expr& node) { return users.contains(node.function); }));
  std::ranges::copy_if(users, std::inserter(use.kernels, use.kernels.end()), &Function::is_kernel);
  return use;
}

std::set<const Function*> order_warps(Module& module) {
  WarpUse use = find_warp_use(module);
  std::map<const Stmt*, WarpOrdering> orderings;
  for (const WarpOrdering& ordering : use.orderings) orderings[ordering.statement] = ordering;
  for (Function& function : module.functions) add_steps(function.body, orderings);
  return std::move(use.kernels);
}

}  // namespace crosswarp::ir
