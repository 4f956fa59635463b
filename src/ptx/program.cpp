#include "ptx/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "ptx/match.hpp"
#include "ptx/refusal.hpp"
#include "ptx/values.hpp"
#include "support/text.hpp"

namespace crosswarp::ptx {
namespace {

using syntax::Argument;
using syntax::Instruction;
using Shape = Argument::Shape;

/// One word of a form's signature.
struct Parameter {
  bool is_result = false;
  Shape shape = Shape::single;
  Type type;
  std::size_t length = 1;
  bool takes_part = false;
};

Type type_named(std::string_view name, const Match& match) {
  if (name == "W") return widened(match.types.front());
  const std::size_t position = std::string_view("TUV").find(name);
  return position == std::string_view::npos ? find_type(name).value() : match.types.at(position);
}

Parameter read_parameter(std::string_view word, const Match& match) {
  if (word == "[]") return {.shape = Shape::address};
  Parameter parameter{.takes_part = word.ends_with(".part")};
  if (word.starts_with('{')) {
    word = word.substr(1, word.size() - 2);
    parameter.shape = Shape::vector;
    parameter.length = contains(word, "*") ? word.back() - '0' : match.vector_length;
  } else if (word.ends_with("|pred")) {
    parameter.shape = Shape::pair;
  }
  parameter.type = type_named(word.substr(0, word.find_first_of("*|.")), match);
  return parameter;
}

std::vector<Parameter> parameters_of(const Match& match) {
  std::vector<Parameter> parameters;
  bool is_result = true;
  for (const std::string_view word : split_words(match.form->signature)) {
    if (word == "=") {
      is_result = false;
    } else {
      parameters.push_back(read_parameter(word, match));
      parameters.back().is_result = is_result;
    }
  }
  return parameters;
}

bool fits(const Argument& argument, const Parameter& parameter) {
  if (argument.shape == Shape::single) return parameter.shape != Shape::address && parameter.length == 1;
  if (argument.shape != parameter.shape) return false;
  return argument.shape != Shape::vector || argument.terms.size() == parameter.length;
}

class Builder {
 public:
  Builder(const AsmStatement& statement, const syntax::Block& block, Program& program)
      : statement_(statement), block_(block), program_(program), values_(statement, block, program) {}

  void build() {
    for (const Instruction& instruction : block_.instructions) {
      if (instruction.is_label) declare_label(instruction);
    }
    for (const Instruction& instruction : block_.instructions) {
      try {
        program_.steps.push_back(step(instruction));
      } catch (const Refusal& refusal) {
        program_.errors.push_back(refusal.problem());
      }
    }
  }

 private:
  void declare_label(const Instruction& label) {
    if (!labels_.try_emplace({label.scope, label.opcode}, program_.labels.size()).second) {
      throw Refusal(fmt::format("the PTX label '{}' is defined twice", label.opcode));
    }
    program_.labels.push_back(label.opcode);
  }

  [[nodiscard]] std::size_t find_label(const std::string& name, std::size_t scope) const {
    for (std::optional<std::size_t> at = scope; at; at = block_.scopes[*at].parent) {
      if (const auto found = labels_.find({*at, name}); found != labels_.end()) return found->second;
    }
    throw Refusal(fmt::format("'bra {}' leaves its asm statement", name), "write the branch in C++");
  }

  Step step(const Instruction& instruction) {
    if (instruction.is_label) return {Label{find_label(instruction.opcode, instruction.scope)}};
    Step step;
    const std::string spelling = instruction.spelling();
    const std::vector<Argument>& arguments = instruction.arguments;
    if (is_one_of(spelling, "bra|bra.uni") && arguments.size() == 1 && arguments[0].shape == Shape::single) {
      step.action = Branch{find_label(arguments[0].terms[0].token.text, instruction.scope)};
    } else if (spelling == "exit" && arguments.empty()) {
      if (!statement_.in_kernel) {
        throw Refusal("the PTX instruction 'exit' is only supported directly in a kernel",
                      "return to the kernel, and from it");
      }
      step.action = Exit{};
    } else {
      step.action = operation(instruction);
    }
    if (instruction.guard)
      step.guard = values_.source(*instruction.guard, *find_type("pred"), instruction.scope);
    return step;
  }

  Operation operation(const Instruction& instruction) {
    std::optional<Refusal> last;
    for (const Match& match : match_forms(instruction)) {
      const std::vector<Parameter> parameters = parameters_of(match);
      if (!std::ranges::equal(instruction.arguments, parameters, fits)) continue;
      try {
        Operation bound = bind(instruction, match, parameters);
        warn(instruction, match);
        return bound;
      } catch (const Refusal& refusal) {
        last = refusal;
      }
    }
    if (last) throw Refusal(*last);
    throw Refusal(fmt::format("the PTX instruction '{}' is not supported with these {} operands",
                              instruction.spelling(), instruction.arguments.size()));
  }

  Operation bind(const Instruction& instruction, const Match& match,
                 const std::vector<Parameter>& parameters) {
    Operation bound = match.operation;
    const std::size_t scope = instruction.scope;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      const Parameter& parameter = parameters[i];
      const Argument& argument = instruction.arguments[i];
      if (argument.shape == Shape::address) {
        const std::size_t position = bound.addresses.size();
        const bool is_shared = position < match.is_shared.size() && match.is_shared[position];
        bound.addresses.push_back(values_.address(argument, is_shared, scope));
        continue;
      }
      Type type = parameter.type;
      for (const syntax::Term& term : argument.terms) {
        if (parameter.is_result) {
          bound.results.push_back(values_.destination(term, type, scope));
        } else {
          bound.arguments.push_back(parameter.takes_part ? values_.part(term, type, scope)
                                                         : values_.source(term, type, scope));
        }
        if (argument.shape == Shape::pair) type = *find_type("pred");
      }
    }
    return bound;
  }

  void warn(const Instruction& instruction, const Match& match) {
    for (const std::string& hint : match.hints) {
      program_.warnings.push_back(
          {fmt::format("the cache hint '.{}' of '{}' is dropped", hint, instruction.opcode),
           "results are the same, and speed may differ"});
    }
    if (!match.form->warning.empty()) {
      program_.warnings.push_back({fmt::format("'{}' {}", instruction.spelling(), match.form->warning),
                                   "check the port's results and speed"});
    }
  }

  const AsmStatement& statement_;
  const syntax::Block& block_;
  Program& program_;
  Values values_;
  std::map<std::pair<std::size_t, std::string>, std::size_t> labels_;  ///< By scope and name.
};

void drop_repeats(std::vector<Problem>& problems) {
  std::vector<Problem> distinct;
  for (Problem& problem : problems) {
    if (std::ranges::find(distinct, problem) == distinct.end()) distinct.push_back(std::move(problem));
  }
  problems = std::move(distinct);
}

}  // namespace

Program parse(const AsmStatement& statement) {
  Program program;
  try {
    const syntax::Block block = syntax::read_block(statement);
    Builder(statement, block, program).build();
  } catch (const Refusal& refusal) {
    program.errors.push_back(refusal.problem());
  }
  drop_repeats(program.errors);
  drop_repeats(program.warnings);
  return program;
}

}  // namespace crosswarp::ptx
