#include "ir/passes/temporaries.hpp"

#include "ir/make.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

std::string temporary_name(const Expr& value) {
  if (value.op == Op::convert || value.is_store()) return temporary_name(value.operands[0]);
  if (value.op == Op::variable) return value.variable->name + "_value";
  if (value.op == Op::call) return value.function->name + "_result";
  if (value.op == Op::field) return value.operands[0].type.record().fields[value.index].name;
  return value.type.is_pointer() ? "pointer" : "value";
}

}  // namespace

Variable& Temporaries::add_for(const Expr& value) {
  Variable& variable = module_.add_local(temporary_name(value), value.type.unqualified());
  declarations_.push_back(make::declare(variable));
  return variable;
}

void Temporaries::keep_value(Expr& value, std::vector<Expr>& steps) {
  if (value.op == Op::literal) return;
  if (value.op == Op::aggregate && value.type.is_array()) {
    for (Expr& element : value.operands) keep_value(element, steps);
    return;
  }
  Variable& variable = add_for(value);
  steps.push_back(make::assign(make::use(variable), std::move(value)));
  value = make::use(variable);
}

void Temporaries::keep_address(Expr& place, std::vector<Expr>& steps) {
  if (!place.is_place() && !is_part(place)) return keep_value(place, steps);
  for (size_t i = 0; i < place.operands.size(); ++i) {
    if (i == 0 && is_part(place)) {
      keep_address(place.operands[i], steps);
    } else {
      keep_value(place.operands[i], steps);
    }
  }
}

void rewrite_roots(Module& module, Block& block, const std::function<void(Expr&, Temporaries&)>& rewrite) {
  Block result;
  result.reserve(block.size());
  Temporaries temporaries(module, result);
  for (Stmt& statement : block) {
    for_each_root(statement, [&](Expr& root) { rewrite(root, temporaries); });
    for_each_block(statement, [&](Block& inner) { rewrite_roots(module, inner, rewrite); });
    result.push_back(std::move(statement));
  }
  block = std::move(result);
}

}  // namespace crosswarp::ir
