#include <algorithm>

#include "ir/make.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

void drop_last_continue(Block& block) {
  if (block.empty()) return;
  if (block.back().as<If>() != nullptr) for_each_block(block.back(), drop_last_continue);
  if (block.back().as<Continue>() != nullptr) block.pop_back();
}

class TailCallLooper {
 public:
  TailCallLooper(Module& module, Function& function) : module_(module), function_(function) {}

  void run() {
    replace_in(function_.body, true);
    if (!has_replaced_) return;
    Block& body = function_.body;
    if (!function_.result.is_void() || body.back().as<Continue>() != nullptr) {
      drop_last_continue(body);
    } else if (body.back().as<Return>() == nullptr) {
      body.push_back({Return{}});
    }
    Loop loop{.form = Loop::Form::while_loop, .body = std::move(body)};
    body.clear();
    body.push_back({std::move(loop)});
  }

 private:
  [[nodiscard]] bool ends_in_call(const Expr& value) const {
    if (value.op == Op::select) return ends_in_call(value.operands[1]) || ends_in_call(value.operands[2]);
    return value.function == &function_;
  }

  // Loops are not entered: `continue` would mean them.
  void replace_in(Block& block, bool is_last) {
    for (size_t i = 0; i < block.size(); ++i) {
      const Return* next = i + 1 < block.size() ? block[i + 1].as<Return>() : nullptr;
      const bool ends_function =
          function_.result.is_void() && (next != nullptr || (is_last && i + 1 == block.size()));
      Stmt& statement = block[i];
      Expr* value = nullptr;
      if (auto* exit = statement.as<Return>(); exit && exit->value) value = &*exit->value;
      if (auto* node = statement.as<Evaluate>(); node && ends_function) value = &node->expression;
      if (value != nullptr && ends_in_call(*value)) {
        Block steps = ending_with(std::move(*value));
        statement.node = std::move(steps.front().node);
        block.insert(block.begin() + static_cast<std::ptrdiff_t>(i) + 1, steps.begin() + 1, steps.end());
        i += steps.size() - 1;
      } else if (statement.as<Loop>() == nullptr) {
        const bool is_switch = statement.as<Switch>() != nullptr;
        for_each_block(statement, [&](Block& inner) { replace_in(inner, ends_function && !is_switch); });
      }
    }
  }

  Block ending_with(Expr value) {
    if (!ends_in_call(value)) {
      if (function_.result.is_void()) return {make::evaluate(std::move(value))};
      return {{Return{std::move(value)}}};
    }
    if (value.op == Op::call) return restart_with(std::move(value.operands));
    return {{If{std::move(value.operands[0]), ending_with(std::move(value.operands[1])),
                ending_with(std::move(value.operands[2]))}}};
  }

  Block restart_with(std::vector<Expr> arguments) {
    has_replaced_ = true;
    Block steps;
    Block late_steps;
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
      Variable& parameter = *function_.parameters[argument - arguments.begin()];
      const bool is_needed_later = std::any_of(argument + 1, arguments.end(),
                                               [&](const Expr& later) { return mentions(later, parameter); });
      if (argument->variable == &parameter && std::none_of(argument + 1, arguments.end(), has_effects))
        continue;
      if (!is_needed_later) {
        steps.push_back(make::evaluate(make::assign(make::use(parameter), std::move(*argument))));
        continue;
      }
      Variable& next = module_.add_local("next_" + parameter.name, parameter.type);
      steps.push_back(make::declare(next, std::move(*argument)));
      late_steps.push_back(make::evaluate(make::assign(make::use(parameter), make::use(next))));
    }
    steps.insert(steps.end(), late_steps.begin(), late_steps.end());
    steps.push_back({Continue{}});
    return steps;
  }

  Module& module_;
  Function& function_;
  bool has_replaced_ = false;
};

}  // namespace

void loop_tail_calls(Module& module) {
  for (Function& function : module.functions) {
    // A call can be given a pointer to its caller's variables, which must then outlast it.
    const bool lends_variables = std::ranges::any_of(
        exposed_variables(function.body), [](const Variable* one) { return one->storage == Storage::local; });
    if (!lends_variables) TailCallLooper(module, function).run();
  }
}

}  // namespace crosswarp::ir
