#include <algorithm>

#include "ir/lists.hpp"
#include "ir/make.hpp"
#include "ir/passes/passes.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace {

bool declares_shared(const Stmt& statement) {
  const auto* declaration = statement.as<Declare>();
  return declaration != nullptr && declaration->variable->storage == Storage::shared;
}

void extract_shared(Block& block, Block& extracted, bool spares_outermost) {
  Block rest;
  for (Stmt& statement : block) {
    for_each_block(statement, [&](Block& inner) { extract_shared(inner, extracted, false); });
    (declares_shared(statement) && !spares_outermost ? extracted : rest).push_back(std::move(statement));
  }
  block = std::move(rest);
}

/// Undoes `pass_by_parameter` in a kernel, which has the variable itself.
void use_directly(Function& kernel, Variable& variable) {
  const Variable* pointer = kernel.parameters.back();
  kernel.parameters.pop_back();
  for_each_expression(kernel.body, [&](Expr& node) {
    if (node.variable == pointer) {
      node = variable.type.is_array() ? make::decay(make::use(variable)) : make::address(make::use(variable));
    } else if (node.op == Op::dereference) {
      node = make::dereference(std::move(node.operands[0]));
    } else if (node.op == Op::subscript) {
      node = make::subscript(std::move(node.operands[0]), std::move(node.operands[1]));
    }
  });
}

}  // namespace

std::vector<const Variable*> move_shared_to_kernels(Module& module) {
  Block declarations;
  const auto is_shared = [](const Variable& one) { return one.storage == Storage::shared; };
  for (Variable* variable : move_if(module.globals, module.locals, is_shared))
    declarations.push_back({.node = Declare{variable}, .comment = variable->comment});
  for (Function& function : module.functions) extract_shared(function.body, declarations, function.is_kernel);

  std::vector<Variable*> variables;
  for (Stmt& declaration : declarations) variables.push_back(declaration.as<Declare>()->variable);
  const Users users = find_users(module, variables);

  std::vector<const Variable*> parameters;
  std::map<Function*, Block> openings;
  for (Stmt& declaration : declarations) {
    declaration.follows_blank_line = false;
    Variable& variable = *declaration.as<Declare>()->variable;
    const AddedParameters added = pass_by_parameter(module, variable, users.at(&variable));
    for (Function* function : users.at(&variable)) {
      if (function->is_kernel) {
        use_directly(*function, variable);
        openings[function].push_back(declaration);
      } else {
        parameters.push_back(added.at(function));
      }
    }
  }
  for (auto& [kernel, opening] : openings)
    kernel->body.insert(kernel->body.begin(), opening.begin(), opening.end());
  return parameters;
}

}  // namespace crosswarp::ir
