#include "ptx/cpp/storage.hpp"

#include <algorithm>

#include "ptx/cpp/spelling.hpp"

namespace crosswarp::ptx::cpp {
namespace {

struct Uses {
  unsigned reads = 0;
  unsigned writes = 0;
  unsigned final_writes = 0;  ///< By the last step, if that always runs.
};

struct Survey {
  std::vector<Uses> operands;
  bool is_straight = true;  ///< Every step runs exactly once.
  bool touches_memory = false;
  std::size_t final_results = 0;
};

Survey survey_of(const AsmStatement& statement, const Program& program) {
  Survey survey{std::vector<Uses>(statement.operands.size())};
  const auto count = [&](const Value& value, unsigned Uses::* counter) {
    if (value.kind == Value::Kind::operand) ++(survey.operands[value.index].*counter);
  };
  for (const Step& step : program.steps) {
    const auto* operation = std::get_if<Operation>(&step.action);
    if (operation == nullptr || step.guard) survey.is_straight = false;
    if (operation == nullptr) continue;
    survey.touches_memory |= operation->effect != Effect::none;
    for (const Address& address : operation->addresses) count(address.base, &Uses::reads);
    for (const Value& argument : operation->arguments) count(argument, &Uses::reads);
    for (const Value& result : operation->results) count(result, &Uses::writes);
    if (&step != &program.steps.back() || step.guard) continue;
    for (const Value& result : operation->results) count(result, &Uses::final_writes);
    survey.final_results = operation->results.size();
  }
  return survey;
}

bool may_repeat(const AsmStatement& statement, std::size_t operand) {
  return !statement.in_macro && is_repeatable(statement.operands[operand].expression);
}

bool order_matters(const AsmStatement& statement) {
  return std::ranges::any_of(statement.operands, modifies_variable, &Operand::expression);
}

}  // namespace

bool needs_early_target(const AsmStatement& statement, std::size_t operand) {
  const Operand& output = statement.operands[operand];
  return (output.is_updated() && !may_repeat(statement, operand)) ||
         (output.is_output() && order_matters(statement));
}

std::vector<Storage> choose_storage(const AsmStatement& statement, const Program& program) {
  const Survey survey = survey_of(statement, program);
  const bool is_one_call = survey.is_straight && program.steps.size() == 1;
  const std::size_t outputs = program.initial_values.size();

  const auto reads_in_place = [&](std::size_t index) {
    return survey.operands[index].reads == 1 && !order_matters(statement) &&
           (is_one_call ||
            (may_repeat(statement, index) && !survey.touches_memory && program.labels.empty()));
  };
  const auto of_output = [&](std::size_t index) {
    const Uses& uses = survey.operands[index];
    if (needs_early_target(statement, index)) return Storage::variable;
    const bool is_updated = statement.operands[index].is_updated();
    if (uses.reads + uses.writes == 0 && (is_updated || !program.initial_values[index]))
      return Storage::unused;
    // A lone result is assigned straight from its call, which must then come before any other output's store.
    const bool is_written_last =
        uses.writes == 1 && uses.final_writes == 1 && (outputs == 1 || survey.final_results > 1);
    const bool is_read_safely = uses.reads == 0 || (is_updated && reads_in_place(index));
    return is_written_last && is_read_safely ? Storage::in_place : Storage::variable;
  };

  std::vector<Storage> storage;
  for (std::size_t index = 0; index < statement.operands.size(); ++index) {
    const Uses& uses = survey.operands[index];
    if (index < outputs) {
      storage.push_back(of_output(index));
    } else if (uses.writes != 0) {
      storage.push_back(Storage::variable);
    } else if (statement.operands[index].is_constant() || reads_in_place(index)) {
      storage.push_back(Storage::in_place);
    } else {
      storage.push_back(uses.reads == 0 ? Storage::unused : Storage::copy);
    }
  }
  return storage;
}

}  // namespace crosswarp::ptx::cpp
