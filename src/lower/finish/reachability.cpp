#include <algorithm>

#include "ir/lists.hpp"
#include "ir/walk.hpp"
#include "lower/finish/finish.hpp"

namespace crosswarp::lower {
namespace {

/// The functions, variables and records that some roots lead to.
class Reached {
 public:
  void add(const ir::Function& function) {
    if (!nodes.insert(&function).second) return;
    add(function.result);
    for (const ir::Variable* parameter : function.parameters) add(*parameter);
    ir::for_each_statement(function.body, [&](const ir::Stmt& statement) {
      if (const auto* declaration = statement.as<ir::Declare>()) add(*declaration->variable);
    });
    ir::for_each_expression(function.body, [&](const ir::Expr& node) { add_node(node); });
  }

  void add(const ir::Variable& variable) {
    if (!nodes.insert(&variable).second) return;
    add(variable.type);
    if (variable.initial_value)
      ir::for_each_expression(*variable.initial_value, [&](const ir::Expr& node) { add_node(node); });
  }

  std::set<const void*> nodes;

 private:
  void add_node(const ir::Expr& node) {
    add(node.type);
    if (node.variable != nullptr) add(*node.variable);
    if (node.function != nullptr) add(*node.function);
  }

  void add(const ir::Type& type) {
    if (type.is_pointer() || type.is_array()) add(type.element());
    if (!type.is_record() || !nodes.insert(&type.record()).second) return;
    for (const ir::Field& field : type.record().fields) add(field.type);
  }
};

void discard_host_for(Program& program, bool (*counts)(const Diagnostic& fault)) {
  Reached reached;
  if (program.main != nullptr) reached.add(*program.main);
  for (const auto& [node, fault] : program.faults) {
    if (counts(fault) && reached.nodes.contains(node) &&
        (!program.host_obstacle || fault < *program.host_obstacle))
      program.host_obstacle = fault;
  }
  if (program.host_obstacle) program.main = nullptr;
}

}  // namespace

std::vector<Diagnostic> discard_faulty_kernels(Program& program, ir::Module& discarded) {
  std::set<Diagnostic> found;
  const auto is_faulty = [&](const auto& root) {
    Reached reached;
    if (!program.faults.empty()) reached.add(root);
    size_t count = 0;
    for (const auto& [node, fault] : program.faults) {
      if (!reached.nodes.contains(node)) continue;
      found.insert(fault);
      ++count;
    }
    return count > 0;
  };
  ir::move_if(program.module.functions, discarded.functions,
              [&](const ir::Function& one) { return one.is_kernel && is_faulty(one); });
  ir::move_if(program.module.globals, discarded.globals,
              [&](const ir::Variable& one) { return one.is_host_visible && is_faulty(one); });
  return {found.begin(), found.end()};
}

void discard_faulty_host(Program& program) {
  discard_host_for(program, [](const Diagnostic& /*fault*/) { return true; });
}

void discard_host_early(Program& program) {
  discard_host_for(program,
                   [](const Diagnostic& fault) { return fault.code == Code::unsupported_construct; });
}

void discard_unused(Program& program, ir::Module& discarded) {
  ir::Module& module = program.module;
  Reached reached;
  for (const ir::Function& function : module.functions) {
    if (function.is_kernel || &function == program.main) reached.add(function);
  }
  for (const ir::Variable& variable : module.globals) {
    if (variable.is_host_visible) reached.add(variable);
  }
  const auto is_unused = [&](const auto& node) { return !reached.nodes.contains(&node); };
  ir::move_if(module.functions, discarded.functions, is_unused);
  ir::move_if(module.globals, discarded.globals, is_unused);
  ir::move_if(module.locals, discarded.locals, is_unused);
  ir::move_if(module.records, discarded.records, is_unused);
}

void place_shared_variables(ir::Module& module) {
  std::map<const ir::Variable*, std::set<const ir::Function*>> users;
  for (const ir::Function& function : module.functions) {
    ir::for_each_expression(function.body, [&](const ir::Expr& node) {
      if (node.variable != nullptr && node.variable->storage == ir::Storage::shared)
        users[node.variable].insert(&function);
    });
  }
  std::set<const ir::Variable*> declared;
  const auto visit = [&](const auto& self, const ir::Function& function, ir::Block& block) -> void {
    std::erase_if(block, [&](const ir::Stmt& statement) {
      const auto* declaration = statement.as<ir::Declare>();
      if (declaration == nullptr || declaration->variable->storage != ir::Storage::shared) return false;
      const bool is_own = users[declaration->variable] == std::set{&function};
      if (is_own) declared.insert(declaration->variable);
      return !is_own;
    });
    for (ir::Stmt& statement : block)
      ir::for_each_block(statement, [&](ir::Block& inner) { self(self, function, inner); });
  };
  for (ir::Function& function : module.functions) visit(visit, function, function.body);
  ir::move_if(module.globals, module.locals,
              [&](const ir::Variable& variable) { return declared.contains(&variable); });
}

}  // namespace crosswarp::lower
