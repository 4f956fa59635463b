#include <algorithm>
#include <span>

#include "emit/rust/prepare.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::emit::rust {
namespace {

using Statements = std::span<ir::Stmt>;

/// Finds, for one variable, assignments that each come before all uses in some scope, and that cover all
/// uses.
class Definitions {
 public:
  struct Site {
    ir::Stmt* assignment;
    Statements scope;
  };

  Definitions(const ir::Variable& variable, bool may_split) : variable_(variable), may_split_(may_split) {}

  bool cover(Statements statements) {
    for (size_t i = 0; i < statements.size(); ++i) {
      if (defines(statements[i])) {
        sites.push_back({&statements[i], statements.subspan(i)});
        return true;
      }
      if (!cover_inside(statements[i])) return false;
    }
    return true;
  }

  std::vector<Site> sites;

 private:
  [[nodiscard]] bool defines(const ir::Stmt& statement) const {
    const auto* evaluation = statement.as<ir::Evaluate>();
    if (evaluation == nullptr || evaluation->expression.op != ir::Op::assign) return false;
    const std::vector<ir::Expr>& sides = evaluation->expression.operands;
    return sides[0].variable == &variable_ && !ir::mentions(sides[1], variable_);
  }

  bool cover_inside(ir::Stmt& statement) {
    const bool is_used = ir::mentions(statement, variable_);
    if (!is_used || !may_split_) return !is_used;
    if (auto* loop = statement.as<ir::Loop>(); loop != nullptr && ir::mentions(loop->setup, variable_)) {
      const size_t before = sites.size();
      if (!cover(loop->setup) || sites.size() != before + 1 ||
          sites.back().scope.data() + sites.back().scope.size() != loop->setup.data() + loop->setup.size())
        return false;
      sites.back().scope = {&statement, 1};
      return true;
    }
    bool is_covered = true;
    for_each_root(statement,
                  [&](const ir::Expr& root) { is_covered = is_covered && !ir::mentions(root, variable_); });
    for_each_block(statement, [&](ir::Block& inner) { is_covered = is_covered && cover(inner); });
    return is_covered;
  }

  const ir::Variable& variable_;
  bool may_split_;
};

void declare_at(const Definitions::Site& site, const ir::Variable& old, ir::Variable& own) {
  for (ir::Stmt& statement : &own == &old ? Statements() : site.scope) {
    for_each_expression(statement, [&](ir::Expr& node) {
      if (node.variable == &old) node.variable = &own;
    });
  }
  ir::Expr value = std::move(site.assignment->as<ir::Evaluate>()->expression.operands[1]);
  site.assignment->node = ir::Declare{&own, std::move(value)};
}

/// Returns whether the statement was a declaration that has moved into those that follow it.
bool sink(ir::Module& module, ir::Stmt& statement, Statements later, const ir::VariableSet& exposed) {
  const auto* declaration = statement.as<ir::Declare>();
  if (declaration == nullptr || declaration->variable->storage != ir::Storage::local) return false;
  if (declaration->value && declaration->value->op != ir::Op::literal) return false;
  ir::Variable& variable = *declaration->variable;
  Definitions definitions(variable, !exposed.contains(&variable));
  if (variable.type.is_volatile || !definitions.cover(later)) return false;
  // The last site keeps the variable, and each other gets a copy.
  for (const Definitions::Site& site : definitions.sites) {
    const bool is_last = &site == &definitions.sites.back();
    declare_at(site, variable, is_last ? variable : module.locals.emplace_back(variable));
  }
  if (!definitions.sites.empty() && definitions.sites[0].assignment->trailing_comment.empty())
    definitions.sites[0].assignment->trailing_comment = statement.trailing_comment;
  if (!later.empty()) {
    if (!statement.comment.empty()) later.front().comment.insert(0, statement.comment + '\n');
    later.front().follows_blank_line |= statement.follows_blank_line;
  }
  return true;
}

void sink_in(ir::Module& module, ir::Block& block, const ir::VariableSet& exposed) {
  // The statements that stay gather at the end, from `kept` on.
  size_t kept = block.size();
  for (size_t i = block.size(); i-- > 0;) {
    if (sink(module, block[i], Statements(block).subspan(kept), exposed)) continue;
    if (--kept != i) block[kept] = std::move(block[i]);
  }
  block.erase(block.begin(), block.begin() + static_cast<std::ptrdiff_t>(kept));
}

// What a loop's setup declares is also used outside that block.
void sink_everywhere(ir::Module& module, ir::Block& block, const ir::VariableSet& exposed) {
  for (ir::Stmt& statement : block) {
    const auto* loop = statement.as<ir::Loop>();
    for_each_block(statement, [&](ir::Block& inner) {
      if (loop == nullptr || &inner != &loop->setup) sink_everywhere(module, inner, exposed);
    });
  }
  sink_in(module, block, exposed);
}

}  // namespace

void sink_declarations(ir::Module& module) {
  for (ir::Function& function : module.functions)
    sink_everywhere(module, function.body, ir::exposed_variables(function.body));
}

}  // namespace crosswarp::emit::rust
