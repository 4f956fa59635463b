// float3_add(&a, &temporary) becomes float3_add(a, float3_mul(b, c)), and *std_max(&x, &y) becomes std_max(x,
// y).
#include <algorithm>

#include "ir/make.hpp"
#include "lower/finish/accesses.hpp"
#include "lower/finish/finish.hpp"

namespace crosswarp::lower {
namespace {

constexpr std::uint64_t largest_copied_object = 64;

bool is_small_object(const ir::Type& pointer) {
  if (!pointer.is_pointer()) return false;
  const ir::Type& type = pointer.element();
  return !type.is_array() && !type.is_volatile && type.size() > 0 && type.size() <= largest_copied_object;
}

// The variable that the pointer is the address of, or of whose field.
const ir::Variable* addressed_variable(const ir::Expr& pointer) {
  if (pointer.op == ir::Op::sequence) return addressed_variable(pointer.operands.back());
  if (pointer.op != ir::Op::address) return nullptr;
  const ir::Expr* place = pointer.operands.data();
  while (place->op == ir::Op::field) place = place->operands.data();
  return place->variable;
}

bool always_reads(const ir::Expr& node, const ir::Variable& variable) {
  for (size_t i = 0; i < node.operands.size(); ++i) {
    if (always_evaluates(node, i) && always_reads(node.operands[i], variable)) return true;
  }
  return node.variable == &variable;
}

bool always_reads(const ir::Function& function, const ir::Variable& parameter) {
  bool found = false;
  for (const ir::Stmt& statement : function.body) {
    if (statement.as<ir::Loop>() == nullptr)
      ir::for_each_root(statement, [&](const ir::Expr& root) { found |= always_reads(root, parameter); });
    if (statement.as<ir::Declare>() == nullptr && statement.as<ir::Evaluate>() == nullptr) break;
  }
  return found;
}

class ByValue {
 public:
  explicit ByValue(Program& program) : program_(program) {}

  /// Changes each function at most once, since its callers' trees move. Returns whether any changed.
  bool run() {
    survey();
    std::set<const ir::Function*> by_result;
    std::set<const ir::Variable*> by_parameter;
    for (const ir::Function& function : program_.module.functions) {
      if (is_candidate(&function, function.result) && escapes_[&function] == 0) by_result.insert(&function);
      for (size_t i = 0; i < function.parameters.size(); ++i) {
        if (can_copy(function, i)) by_parameter.insert(function.parameters[i]);
      }
    }
    for (ir::Function& function : program_.module.functions) rewrite(function, by_result, by_parameter);
    return !by_result.empty() || !by_parameter.empty();
  }

 private:
  bool is_candidate(const void* node, const ir::Type& type) const {
    return program_.const_references.contains(node) && is_small_object(type);
  }

  static const void* named_by(const ir::Expr& node) {
    return node.function != nullptr ? static_cast<const void*>(node.function) : node.variable;
  }

  void survey() {
    for (const ir::Function& function : program_.module.functions) {
      for_each_access(function.body, [&](const ir::Expr& node, bool is_read) {
        if (node.op == ir::Op::call) calls_[node.function].push_back(&node);
        ++escapes_[named_by(node)];
        if (node.op == ir::Op::dereference && is_read) --escapes_[named_by(node.operands[0])];
      });
    }
  }

  bool changes_anything(const ir::Expr& argument) {
    return ir::any_expression(argument, [&](const ir::Expr& node) {
      return purity_.writes_memory(node) ||
             (node.is_store() && !program_.temporaries.contains(variable_of(node.operands[0])));
    });
  }

  bool can_copy(const ir::Function& function, size_t index) {
    const ir::Variable& parameter = *function.parameters[index];
    if (function.is_kernel || !is_candidate(&parameter, parameter.type) || escapes_[&parameter] != 0)
      return false;
    const bool is_used = mentions(function.body, parameter);
    const bool is_read_anyway = always_reads(function, parameter);
    return std::ranges::all_of(calls_[&function], [&](const ir::Expr* call) {
      const ir::Variable* variable = addressed_variable(call->operands[index]);
      if (program_.temporaries.contains(variable)) return true;
      const auto later = std::span(call->operands).subspan(index + 1);
      const bool keeps_value =
          purity_.is_pure(function) &&
          std::ranges::none_of(later, [&](const ir::Expr& one) { return changes_anything(one); });
      return (is_read_anyway || variable != nullptr) && (keeps_value || !is_used);
    });
  }

  void rewrite(ir::Function& function, const std::set<const ir::Function*>& by_result,
               const std::set<const ir::Variable*>& by_parameter) {
    ir::for_each_expression(function.body, [&](ir::Expr& node) {
      for (size_t i = 0; node.op == ir::Op::call && i < node.operands.size(); ++i) {
        if (i >= node.function->parameters.size()) break;  // the rest of a variadic call
        if (by_parameter.contains(node.function->parameters[i]))
          node.operands[i] = read_through(std::move(node.operands[i]));
      }
      if (node.op != ir::Op::dereference) return;
      if (by_result.contains(node.operands[0].function) || by_parameter.contains(node.operands[0].variable)) {
        ir::Expr value = std::move(node.operands[0]);
        value.type = node.type.unqualified();
        node = std::move(value);
      }
    });
    for (ir::Variable* parameter : function.parameters) {
      if (!by_parameter.contains(parameter)) continue;
      parameter->type = parameter->type.element().unqualified();
      program_.const_references.erase(parameter);
    }
    if (!by_result.contains(&function)) return;
    function.result = function.result.element().unqualified();
    program_.const_references.erase(&function);
    ir::for_each_statement(function.body, [](ir::Stmt& statement) {
      if (auto* exit = statement.as<ir::Return>()) exit->value = read_through(std::move(*exit->value));
    });
  }

  Program& program_;
  ir::Purity purity_;
  std::map<const ir::Function*, std::vector<const ir::Expr*>> calls_;
  /// How often a parameter, or a function's result, is used other than to read what it points to.
  std::map<const void*, int> escapes_;
};

}  // namespace

void drop_unused_objects(Program& program) {
  std::set<const ir::Function*> changed;
  do {
    changed.clear();
    for (const ir::Function& function : program.module.functions) {
      const ir::Variable* self =
          function.parameters.empty() || function.is_kernel ? nullptr : function.parameters[0];
      if (self != nullptr && self->name == "self" && !mentions(function.body, *self))
        changed.insert(&function);
    }
    for (ir::Function& function : program.module.functions) {
      if (changed.contains(&function)) function.parameters.erase(function.parameters.begin());
      ir::for_each_expression(function.body, [&](ir::Expr& node) {
        if (!changed.contains(node.function)) return;
        ir::Expr object = std::move(node.operands[0]);
        node.operands.erase(node.operands.begin());
        node = ir::make::sequence(ir::make::list(std::move(object), std::move(node)));
      });
    }
  } while (!changed.empty());
}

void pass_by_value(Program& program) {
  // A reference that is only passed on can go once the callee's has.
  while (ByValue(program).run()) {
  }
}

}  // namespace crosswarp::lower
