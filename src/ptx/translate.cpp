#include "ptx/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "ptx/cpp/spelling.hpp"
#include "ptx/cpp/storage.hpp"
#include "ptx/program.hpp"
#include "support/text.hpp"

namespace crosswarp::ptx {
namespace {

using cpp::runtime_name;
using cpp::Storage;

class Printer {
 public:
  Printer(const AsmStatement& statement, const Program& program)
      : statement_(statement), program_(program), storage_(cpp::choose_storage(statement, program)) {}

  std::vector<std::string> print() && {
    declare_labels();
    for (std::size_t index = 0; index < statement_.operands.size(); ++index) declare_operand(index);
    declare_locals();
    if (needs_barrier()) add("{}();", runtime_name("compiler_barrier"));
    for (const Step& step : program_.steps) {
      const std::string guard = step.guard ? fmt::format("if ({}) ", text_of(*step.guard)) : "";
      std::visit([&](const auto& action) { print(action, guard); }, step.action);
    }
    store_outputs();
    // On its own, an `if` would capture the user's `else`, and a declaration would outlive the statement.
    if (lines_.size() == 1 && (lines_[0].starts_with("if ") || !names_.empty())) {
      lines_[0] = fmt::format("do {{ {} }} while (false);", lines_[0]);
    }
    return std::move(lines_);
  }

 private:
  struct Store {
    std::size_t output;
    std::string value;
  };

  template <class... Arguments>
  void add(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    lines_.push_back(fmt::format(format, std::forward<Arguments>(arguments)...));
  }

  /// A name that is neither another temporary's nor in any of the user's expressions.
  std::string fresh_name(std::string_view hint) {
    const std::string base = "cw_" + replace_all(replace_all(hint, "%", ""), "$", "");
    const auto is_taken = [&](const std::string& name) {
      return names_.contains(name) || std::ranges::any_of(statement_.operands, [&](const Operand& operand) {
               return contains(operand.expression, name);
             });
    };
    std::string name = base;
    for (int suffix = 2; is_taken(name); ++suffix) name = fmt::format("{}_{}", base, suffix);
    names_.insert(name);
    return name;
  }

  /// Local labels, since a function may hold the same statement twice.
  void declare_labels() {
    for (const std::string& label : program_.labels) {
      labels_.push_back(fresh_name(label));
      add("__label__ {};", labels_.back());
    }
  }

  [[nodiscard]] std::string expression(std::size_t index) const {
    return cpp::as_argument(statement_.operands[index].expression);
  }

  void declare_operand(std::size_t index) {
    const Operand& operand = statement_.operands[index];
    targets_.push_back(cpp::as_target(operand.expression));
    if (storage_[index] == Storage::in_place || storage_[index] == Storage::unused) {
      operands_.push_back(expression(index));
      if (storage_[index] == Storage::unused && !initialises_variable(index)) {
        add("static_cast<void>({});", operand.expression);
      }
      return;
    }
    const std::string name = fresh_name(operand.name.empty() ? std::to_string(index) : operand.name);
    operands_.push_back(name);
    const std::optional<std::size_t> first = operand.is_output() ? program_.initial_values[index] : index;
    if (cpp::needs_early_target(statement_, index)) {
      // No reference binds to a bit-field, so for a member it is the object that is kept.
      const auto [object, member] = cpp::split_member(operand.expression);
      const std::string reference = fresh_name(name.substr(3) + "_target");
      add("auto&& {} = {};", reference, object);
      targets_[index] = reference + member;
    }
    if (storage_[index] == Storage::copy) {
      add("const auto {} = {};", name, expression(index));
    } else if (first) {
      add("{} {} = {};", runtime_name("Register"), name, expression(*first));
    } else {
      add("{} {};", runtime_name("Register"), name);
    }
    if (operand.is_output()) stores_.push_back({index, name});
  }

  [[nodiscard]] bool initialises_variable(std::size_t input) const {
    const auto& values = program_.initial_values;
    const auto tied = std::ranges::find(values, std::optional(input));
    return tied != values.end() && storage_[tied - values.begin()] == Storage::variable;
  }

  void declare_locals() {
    for (const Local& local : program_.locals) {
      locals_.push_back(fresh_name(local.name));
      if (local.type.kind == Type::Kind::predicate) {
        add("bool {} = false;", locals_.back());
      } else {
        add("{} {};", runtime_name("Register"), locals_.back());
      }
    }
  }

  [[nodiscard]] bool needs_barrier() const {
    return statement_.clobbers_memory && std::ranges::none_of(program_.steps, [](const Step& step) {
             const auto* operation = std::get_if<Operation>(&step.action);
             return operation != nullptr && operation->effect == Effect::orders_memory;
           });
  }

  [[nodiscard]] std::string text_of(const Value& value) const {
    std::string text;
    if (value.kind == Value::Kind::operand) text = operands_[value.index];
    if (value.kind == Value::Kind::local) text = locals_[value.index];
    if (value.kind == Value::Kind::literal) text = cpp::literal(value);
    if (value.kind == Value::Kind::special_register) text = runtime_name("read_" + value.name) + "()";
    if (value.field) {
      return fmt::format("{}_{}({}, {}, {})", runtime_name("bfe"), value.type.name, text, value.field->start,
                         value.field->width);
    }
    return value.negated ? "!" + text : text;
  }

  [[nodiscard]] std::string text_of(const Address& address) const {
    if (!address.is_shared && address.offsets.empty()) return text_of(address.base);
    std::vector<std::string> terms = {text_of(address.base)};
    for (const Value& offset : address.offsets) terms.push_back(text_of(offset));
    return fmt::format("{}({})", runtime_name(address.is_shared ? "shared_address" : "offset_address"),
                       fmt::join(terms, ", "));
  }

  [[nodiscard]] std::string call(const Operation& operation) const {
    if (operation.name == "mov" && operation.arguments[0].kind == Value::Kind::special_register) {
      return text_of(operation.arguments[0]);
    }
    std::vector<std::string> arguments;
    arguments.reserve(operation.addresses.size() + operation.arguments.size() + 1);
    for (const Address& address : operation.addresses) arguments.push_back(text_of(address));
    for (const Value& value : operation.arguments) arguments.push_back(text_of(value));
    if (std::string mode = cpp::mode_argument(operation.modes); !mode.empty())
      arguments.push_back(std::move(mode));
    return fmt::format("{}({})", cpp::function_name(operation), fmt::join(arguments, ", "));
  }

  void assign(const Value& result, const std::string& value, const std::string& guard) {
    if (result.kind == Value::Kind::operand && storage_[result.index] == Storage::in_place) {
      stores_.push_back({result.index, value});
    } else {
      add("{}{} = {};", guard, text_of(result), value);
    }
  }

  void print(const Operation& operation, const std::string& guard) {
    const std::vector<Value>& results = operation.results;
    const auto is_kept = [](const Value& result) { return result.kind != Value::Kind::discarded; };
    if (std::ranges::none_of(results, is_kept)) return add("{}{};", guard, call(operation));
    if (results.size() == 1) return assign(results[0], call(operation), guard);

    const std::string all = fresh_name("results");
    // The guard is read once, since it may be one of the results; and no goto may pass a declaration.
    const bool is_last = &operation == std::get_if<Operation>(&program_.steps.back().action);
    const bool needs_scope = !guard.empty() || (!labels_.empty() && !is_last);
    const std::size_t first_line = lines_.size();
    add("const auto {} = {};", all, call(operation));
    for (std::size_t i = 0; i < results.size(); ++i) {
      if (is_kept(results[i])) assign(results[i], fmt::format("{}[{}]", all, i), "");
    }
    if (needs_scope) {
      const std::string body = fmt::format("{}", fmt::join(std::span(lines_).subspan(first_line), " "));
      lines_.resize(first_line);
      add("{}{{ {} }}", guard, body);
    }
  }

  void print(const Label& label, const std::string& /*guard*/) { add("{}:;", labels_[label.index]); }
  void print(const Branch& branch, const std::string& guard) {
    add("{}goto {};", guard, labels_[branch.label]);
  }
  void print(const Exit& /*exit*/, const std::string& guard) { add("{}return;", guard); }

  /// With outputs `i` and `a[i]`, the second is stored first, while `i` still has its old value.
  void store_outputs() {
    const auto dependents = [&](const Store& store) {
      const std::string& text = statement_.operands[store.output].expression;
      return std::ranges::count_if(stores_, [&](const Store& other) {
        return contains(statement_.operands[other.output].expression, text);
      });
    };
    std::set<std::tuple<std::ptrdiff_t, std::size_t, std::string>> ordered;
    for (const Store& store : stores_) ordered.emplace(dependents(store), store.output, store.value);
    for (const auto& [rank, output, value] : ordered) add("{} = {};", targets_[output], value);
  }

  const AsmStatement& statement_;
  const Program& program_;
  std::vector<Storage> storage_;
  std::set<std::string> names_;
  std::vector<std::string> operands_;  ///< How each is read.
  std::vector<std::string> targets_;   ///< How each is assigned.
  std::vector<std::string> locals_;
  std::vector<std::string> labels_;
  std::vector<Store> stores_;
  std::vector<std::string> lines_;
};

}  // namespace

Translation translate_to_cpp(const AsmStatement& statement) {
  Program program = parse(statement);
  Translation translation{.errors = std::move(program.errors), .warnings = std::move(program.warnings)};
  if (!translation.errors.empty()) return translation;

  AsmStatement tidied = statement;
  for (Operand& operand : tidied.operands) operand.expression = cpp::single_line(operand.expression);
  translation.statements = Printer(tidied, program).print();
  const auto uses_runtime = [](const std::string& line) { return contains(line, runtime_name("")); };
  if (std::ranges::any_of(translation.statements, uses_runtime)) translation.headers = {"ptx.h"};
  return translation;
}

}  // namespace crosswarp::ptx
