#include <algorithm>
#include <span>

#include "ir/make.hpp"
#include "lower/finish/finish.hpp"

namespace crosswarp::lower {

void define_dispatchers(Program& program) {
  for (ir::Function* dispatcher : program.dispatchers) {
    const auto parameters = std::span(dispatcher->parameters).subspan(1);
    std::vector<ir::Expr> arguments;
    for (ir::Variable* parameter : parameters) arguments.push_back(ir::make::use(*parameter));

    ir::Switch choice{ir::make::use(*dispatcher->parameters[0])};
    for (size_t i = 0; i < program.addressed_functions.size(); ++i) {
      ir::Function& target = *program.addressed_functions[i];
      if (target.is_host != dispatcher->is_host || target.result != dispatcher->result ||
          !std::ranges::equal(target.parameters, parameters, {}, &ir::Variable::type, &ir::Variable::type)) {
        continue;
      }
      ir::Switch::Case& one = choice.cases.emplace_back();
      one.values.push_back(program.pointer_to(target));
      ir::Expr called = ir::make::call(target, arguments);
      one.body = target.result.is_void() ? ir::Block{ir::make::evaluate(called), {ir::Return{}}}
                                         : ir::Block{{ir::Return{called}}};
    }
    dispatcher->body = {{std::move(choice)},
                        ir::make::evaluate(ir::make::intrinsic(ir::Intrinsic::trap, {}))};
    if (!dispatcher->result.is_void())
      dispatcher->body.push_back({ir::Return{ir::make::zero(dispatcher->result)}});
  }
}

ir::Expr Program::pointer_to(ir::Function& function) {
  if (std::ranges::count(addressed_functions, &function) == 0) addressed_functions.push_back(&function);
  ir::Expr number = ir::make::integer(
      ir::u64(), std::ranges::find(addressed_functions, &function) - addressed_functions.begin() + 1);
  number.text = "pointer_to_" + function.name;
  return number;
}

}  // namespace crosswarp::lower
