// No analysis of reasonable size shows that loops fill an array. So any store counts as setting all of it,
// and any loop as running: what is left are the arrays that a branch may leave untouched.
#include <algorithm>

#include "ir/make.hpp"
#include "ir/passes/local_facts.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

/// A larger one is not kept in registers, where an optimiser sees what is unset.
constexpr std::uint64_t largest_guarded = 256;

class UntouchedReads {
 public:
  explicit UntouchedReads(const Block& body) { follow(body); }

  VariableSet found;

 private:
  using Untouched = LocalFacts<bool, std::logical_or<>>;

  void follow(const Block& block) {
    for (const Stmt& statement : block) follow(statement);
  }

  void follow(const Stmt& statement) {
    const auto* loop = statement.as<Loop>();
    if (loop != nullptr) for_each_block(statement, [&](const Block& inner) { follow(inner); });
    for_each_root(statement, [&](const Expr& root) { evaluate(root); });
    if (const auto* declaration = statement.as<Declare>()) {
      const Variable& variable = *declaration->variable;
      untouched_.set(variable, !declaration->value && variable.storage == Storage::local &&
                                   variable.type.is_array() && variable.type.size() <= largest_guarded);
    } else if (const auto* branch = statement.as<If>()) {
      Untouched other = untouched_;
      follow(branch->then_body);
      std::swap(untouched_, other);
      follow(branch->else_body);
      untouched_.widen(other);
    } else if (statement.as<Return>() != nullptr) {
      untouched_ = {};
    } else if (loop == nullptr) {
      for_each_block(statement, [&](const Block& inner) { follow(inner); });
    }
  }

  void evaluate(const Expr& node) {
    if (node.variable != nullptr && untouched_.of(*node.variable)) found.insert(node.variable);
    const bool may_set = node.op == Op::assign || takes_address(node);
    if (node.op == Op::assign) evaluate(node.operands[1]);
    if (const Variable* holder = may_set ? variable_of(node.operands[0]) : nullptr)
      untouched_.set(*holder, false);
    for (size_t i = 0; i < (may_set ? 1 : node.operands.size()); ++i) evaluate(node.operands[i]);
  }

  Untouched untouched_;
};

}  // namespace

void zero_guarded_arrays(Module& module) {
  for (Function& function : module.functions) {
    const UntouchedReads reads(function.body);
    for_each_statement(function.body, [&](Stmt& statement) {
      auto* declaration = statement.as<Declare>();
      if (declaration != nullptr && reads.found.contains(declaration->variable))
        declaration->value = make::zero(declaration->variable->type);
    });
  }
}

}  // namespace crosswarp::ir
