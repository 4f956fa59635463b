// CHECK(call), which expands to { error = call; if (error) { report; exit; } }, becomes check(call, line).
#include <algorithm>

#include "ir/make.hpp"
#include "ir/text.hpp"
#include "ir/walk.hpp"
#include "lower/finish/finish.hpp"
#include "support/text.hpp"

namespace crosswarp::lower {
namespace {

/// One use of a macro that computes a value first, and then needs nothing else from the function around it.
struct Expansion {
  ir::Stmt* statement = nullptr;
  std::vector<ir::Expr*> constants;  ///< Its literals and strings, which may differ between uses.
};

bool is_constant_leaf(const ir::Expr& node) {
  return node.op == ir::Op::literal || node.op == ir::Op::string;
}

bool stands_alone(const ir::Block& rest, const ir::Variable& checked) {
  std::set<const ir::Variable*> own{&checked};
  bool jumps = false;
  ir::for_each_statement(rest, [&](const ir::Stmt& statement) {
    if (const auto* declaration = statement.as<ir::Declare>()) own.insert(declaration->variable);
    jumps |= statement.as<ir::Declare>() == nullptr && statement.as<ir::Evaluate>() == nullptr &&
             statement.as<ir::If>() == nullptr && statement.as<ir::Scope>() == nullptr;
  });
  return !rest.empty() && !jumps && !ir::any_expression(rest, [&](const ir::Expr& node) {
    return node.variable != nullptr && node.variable->storage == ir::Storage::local &&
           !own.contains(node.variable);
  });
}

// The same for uses that differ only in their constants.
std::string shape_of(const ir::Scope& scope, ir::Variable& checked) {
  ir::Function blank{
      .name = scope.macro, .parameters = {&checked}, .body = {scope.body.begin() + 1, scope.body.end()}};
  std::string callees;
  ir::for_each_expression(blank.body, [&](ir::Expr& node) {
    if (is_constant_leaf(node)) node = {.op = node.op, .type = node.type};
    const bool is_global = node.variable != nullptr && node.variable->storage != ir::Storage::local;
    callees += std::to_string(
        std::hash<const void*>()(is_global ? static_cast<const void*>(node.variable) : node.function));
  });
  return ir::to_text(blank) + callees;
}

ir::Declare& first_of(const Expansion& use) {
  return *use.statement->as<ir::Scope>()->body[0].as<ir::Declare>();
}

void outline(ir::Module& module, std::vector<Expansion>& uses) {
  ir::Scope& model = *uses[0].statement->as<ir::Scope>();
  ir::Function& function =
      module.functions.emplace_front(ir::Function{.name = to_lower(model.macro),
                                                  .parameters = {first_of(uses[0]).variable},
                                                  .is_host = true,
                                                  .location = uses[0].statement->location});
  std::vector<std::vector<ir::Expr>> arguments;
  arguments.reserve(uses.size());
  for (const Expansion& use : uses) arguments.push_back(ir::make::list(std::move(*first_of(use).value)));

  for (size_t i = 0; i < uses[0].constants.size(); ++i) {
    ir::Expr& first = *uses[0].constants[i];
    if (std::ranges::all_of(uses, [&](const Expansion& use) {
          return use.constants[i]->bits == first.bits && use.constants[i]->text == first.text;
        }))
      continue;
    for (size_t use = 0; use < uses.size(); ++use) arguments[use].push_back(*uses[use].constants[i]);
    const bool is_line = first.bits == uses[0].statement->location.line;
    function.parameters.push_back(
        &module.add_local(first.op == ir::Op::string ? "text" : (is_line ? "line" : "value"), first.type));
    first = ir::make::use(*function.parameters.back());
  }
  std::move(model.body.begin() + 1, model.body.end(), std::back_inserter(function.body));
  for (size_t use = 0; use < uses.size(); ++use)
    uses[use].statement->node = ir::Evaluate{ir::make::call(function, std::move(arguments[use]))};
}

}  // namespace

void outline_checking_macros(ir::Module& module) {
  std::map<std::string, size_t> shapes;
  std::vector<std::vector<Expansion>> groups;
  const auto visit = [&](const auto& self, ir::Block& block) -> void {
    for (ir::Stmt& statement : block) {
      auto* scope = statement.as<ir::Scope>();
      const auto* first = scope != nullptr && !scope->macro.empty() && !scope->body.empty()
                              ? scope->body[0].as<ir::Declare>()
                              : nullptr;
      if (first == nullptr || !first->value || !first->variable->type.is_scalar() ||
          !stands_alone({scope->body.begin() + 1, scope->body.end()}, *first->variable)) {
        ir::for_each_block(statement, [&](ir::Block& inner) { self(self, inner); });
        continue;
      }
      const auto [group, is_new] = shapes.try_emplace(shape_of(*scope, *first->variable), groups.size());
      Expansion& use =
          (is_new ? groups.emplace_back() : groups[group->second]).emplace_back(Expansion{&statement});
      ir::for_each_statement(scope->body, [&](ir::Stmt& inner) {
        if (inner.as<ir::Declare>() == first) return;
        ir::for_each_root(inner, [&](ir::Expr& root) {
          ir::for_each_expression(root, [&](ir::Expr& node) {
            if (is_constant_leaf(node)) use.constants.push_back(&node);
          });
        });
      });
    }
  };
  for (ir::Function& function : module.functions) {
    if (function.is_host) visit(visit, function.body);
  }
  for (std::vector<Expansion>& uses : groups) {
    if (uses.size() > 1) outline(module, uses);
  }
}

}  // namespace crosswarp::lower
