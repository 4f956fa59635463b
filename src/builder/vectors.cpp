#include <algorithm>

#include "builder/recorder.hpp"
#include "ir/make.hpp"

namespace crosswarp::builder {

Term compose(const Terms& components) {
  Kind kind = components[0].kind;
  kind.count = components.size();
  std::vector<ir::Expr> parts;
  parts.reserve(components.size());
  for (const Term& part : components) parts.push_back(part.expression);
  return {ir::make::aggregate(Recorder::current().type_of(kind), std::move(parts)), kind};
}

Term component(const Term& vector, unsigned index) {
  const ir::Expr& whole = vector.expression;
  return {whole.op == ir::Op::aggregate ? whole.operands[index] : ir::make::field(whole, index),
          component_of(vector.kind)};
}

Term by_components(std::string_view name, const Terms& operands,
                   const std::function<Term(const Terms&)>& each) {
  return Recorder::current().call({.name = helper_name(name, operands)}, operands, [&](const Terms& wholes) {
    unsigned count = 1;
    for (const Term& whole : wholes) count = std::max(count, whole.kind.count);
    Terms results;
    for (unsigned i = 0; i < count; ++i) {
      Terms parts;
      for (const Term& whole : wholes) parts.push_back(is_vector(whole.kind) ? component(whole, i) : whole);
      results.push_back(each(parts));
    }
    return compose(results);
  });
}

Term dot(const Term& left, const Term& right) {
  return Recorder::current().call(
      {.name = helper_name("dot", {left})}, {left, right}, [](const Terms& given) {
        const auto product = [&](unsigned i) { return component(given[0], i) * component(given[1], i); };
        Term sum = product(0);
        for (unsigned i = 1; i < given[0].kind.count; ++i) sum = sum + product(i);
        return sum;
      });
}

}  // namespace crosswarp::builder
