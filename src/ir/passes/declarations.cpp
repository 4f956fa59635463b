#include "ir/passes/declarations.hpp"

#include <algorithm>

#include "ir/make.hpp"

namespace crosswarp::ir {
namespace {

void take_declarations(Module& module, Block& block, const VariableSet& locals, Block& taken) {
  Block kept;
  for (Stmt& statement : block) {
    for_each_block(statement, [&](Block& inner) { take_declarations(module, inner, locals, taken); });
    const auto* declaration = statement.as<Declare>();
    const bool is_chosen = declaration != nullptr && locals.contains(declaration->variable);
    if (is_chosen && declaration->value) {
      taken.push_back(make::declare(*declaration->variable));
      store_instead(module, statement);
    } else if (is_chosen) {
      taken.push_back(std::move(statement));
      continue;
    }
    kept.push_back(std::move(statement));
  }
  block = std::move(kept);
}

}  // namespace

void store_instead(Module& module, Stmt& declaration) {
  Variable& variable = *declaration.as<Declare>()->variable;
  Expr value = std::move(declaration.as<Declare>()->value).value();
  variable.type = with_const(variable.type, false);
  if (!variable.type.is_array()) {
    declaration.node = Evaluate{make::assign(make::use(variable), std::move(value))};
    return;
  }
  Variable& initial = module.add_local("initial", variable.type);
  Expr copy = make::intrinsic(Intrinsic::copy_bytes,
                              make::list(make::decay(make::use(variable)), make::decay(make::use(initial)),
                                         make::integer(u64(), variable.type.size())));
  declaration.node = Scope{{make::declare(initial, std::move(value)), make::evaluate(std::move(copy))}};
}

void declare_first(Module& module, Function& function, const VariableSet& locals) {
  if (locals.empty()) return;
  Block body;
  take_declarations(module, function.body, locals, body);
  std::ranges::move(function.body, std::back_inserter(body));
  function.body = std::move(body);
}

}  // namespace crosswarp::ir
