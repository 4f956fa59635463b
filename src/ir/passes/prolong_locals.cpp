#include "ir/passes/declarations.hpp"
#include "ir/passes/passes.hpp"

namespace crosswarp::ir {
namespace {

class OutlivedLocals {
 public:
  explicit OutlivedLocals(const Block& body) { search(body, 0); }

  VariableSet found;

 private:
  void search(const Block& block, size_t depth) {
    for (const Stmt& statement : block) {
      const auto* declaration = statement.as<Declare>();
      if (declaration != nullptr && declaration->variable->storage == Storage::local)
        depths_[declaration->variable] = depth;
      for_each_root(statement, [&](const Expr& root) {
        for_each_expression(root, [&](const Expr& node) { note_store(node); });
      });
      const auto* loop = statement.as<Loop>();
      if (loop != nullptr) {
        search(loop->body, depth + 1);
      } else {
        for_each_block(statement, [&](const Block& inner) { search(inner, depth + 1); });
      }
    }
  }

  void note_store(const Expr& node) {
    if (node.op != Op::assign || !node.type.is_pointer()) return;
    const Variable* holder = variable_of(node.operands[0]);
    if (holder != nullptr) note_targets(node.operands[1], depths_[holder]);
  }

  void note_targets(const Expr& pointer, size_t holder_depth) {
    if (takes_address(pointer)) {
      const Variable* target = variable_of(pointer.operands[0]);
      if (depths_[target] > holder_depth) found.insert(target);
    } else if (!pointer.is_place() && pointer.op != Op::call) {
      for (const Expr& operand : pointer.operands) {
        if (operand.type.is_pointer()) note_targets(operand, holder_depth);
      }
    }
  }

  std::map<const Variable*, size_t> depths_;  ///< How many blocks lie around each, inside the function's own.
};

}  // namespace

void prolong_locals(Module& module) {
  for (Function& function : module.functions)
    declare_first(module, function, OutlivedLocals(function.body).found);
}

}  // namespace crosswarp::ir
