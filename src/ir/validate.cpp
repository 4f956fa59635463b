#include "ir/validate.hpp"

#include <fmt/format.h>

#include <set>

#include "ir/typing.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace {

class Validator {
 public:
  std::vector<Violation> run(const Module& module) {
    for (const Record& record : module.records) check(record);
    for (const Variable& variable : module.globals) visible_.insert(&variable);
    for (const Function& function : module.functions) functions_.insert(&function);
    for (const Variable& variable : module.globals) {
      enter(variable.name, variable.location);
      require(variable.storage != Storage::local, "a local is among the globals");
      if (variable.initial_value) check_value(*variable.initial_value, variable.type, "its initial value");
    }
    for (const Function& function : module.functions) check(function);
    return std::move(violations_);
  }

 private:
  void enter(const std::string& name, const Location& location) {
    owner_ = name;
    location_ = location;
  }

  void require(bool holds, std::string_view fault) {
    if (!holds) violations_.push_back({location_, fmt::format("in '{}': {}", owner_, fault)});
  }

  void check(const Record& record) {
    enter(record.name, {});
    std::uint64_t end = 0;
    for (const Field& field : record.fields) {
      const Type* held = &field.type;
      while (held->is_array()) held = &held->element();
      require(!held->is_record() || records_.contains(&held->record()), "a field's record comes later");
      require(record.is_union ? field.offset == 0 : field.offset >= end, "fields overlap");
      end = field.offset + field.type.size();
      require(end <= record.size, "a field passes the end");
    }
    require(record.alignment > 0 && record.size % record.alignment == 0,
            "the size does not suit the alignment");
    records_.insert(&record);
  }

  void check(const Function& function) {
    enter(function.name, function.location);
    function_ = &function;
    require(!function.is_kernel || function.result.is_void(), "a kernel has a result");
    require(!function.result.is_array(), "the result is an array");
    labels_.clear();
    for_each_statement(function.body, [&](const Stmt& statement) {
      if (const auto* label = statement.as<Label>())
        require(labels_.insert(label->name).second, "a label repeats");
    });
    for (const Variable* parameter : function.parameters) {
      require(!parameter->type.is_array(), "a parameter is an array");
      declare(*parameter);
    }
    check(function.body);
    forget(0);
  }

  void declare(const Variable& variable) {
    const auto require_of_it = [&](bool holds, std::string_view fault) {
      if (!holds) require(false, fmt::format("'{}' {}", variable.name, fault));
    };
    require_of_it(variable.storage == Storage::local || variable.storage == Storage::shared,
                  "cannot be declared in a function");
    require_of_it(variable.type.size() > 0, "has no size");
    require_of_it(visible_.insert(&variable).second, "is declared twice");
    declared_.push_back(&variable);
  }

  void forget(size_t kept) {
    for (; declared_.size() > kept; declared_.pop_back()) visible_.erase(declared_.back());
  }

  void check(const Block& block) {
    const size_t outer = declared_.size();
    for (const Stmt& statement : block) check(statement);
    forget(outer);
  }

  void check(const Stmt& statement) {
    if (statement.location.file) location_ = statement.location;
    std::visit([&](const auto& node) { check(node); }, statement.node);
  }

  void check(const Declare& node) {
    declare(*node.variable);
    if (!node.value) return;
    check_value(*node.value, node.variable->type, "an initial value");
    require(node.variable->storage == Storage::local, "a shared variable has an initial value");
    require(!node.value->type.is_array() || node.value->op == Op::aggregate, "an array is copied");
  }

  void check(const Evaluate& node) { check(node.expression); }
  void check(const Scope& node) { check(node.body); }
  void check(const Break& /*node*/) {
    require(loops_ + switches_ > 0, "break is outside any loop or switch");
  }
  void check(const Continue& /*node*/) { require(loops_ > 0, "continue is outside any loop"); }
  void check(const Label& /*node*/) {}
  void check(const Goto& node) { require(labels_.contains(node.label), "goto has no label"); }

  void check(const If& node) {
    check_value(node.condition, Type::boolean(), "a condition");
    check(node.then_body);
    check(node.else_body);
  }

  void check(const Loop& node) {
    require(node.form == Loop::Form::for_loop || (node.setup.empty() && !node.step),
            "only `for` has a setup or a step");
    const size_t outer = declared_.size();
    for (const Stmt& statement : node.setup) check(statement);
    if (node.condition) check_value(*node.condition, Type::boolean(), "a condition");
    if (node.step) check(*node.step);
    ++loops_;
    check(node.body);
    --loops_;
    forget(outer);
  }

  void check(const Switch& node) {
    check(node.selector);
    require(node.selector.type.is_integer(), "a selector is not an integer");
    std::set<std::uint64_t> values;
    unsigned defaults = 0;
    ++switches_;
    for (const Switch::Case& one : node.cases) {
      defaults += one.is_default ? 1 : 0;
      for (const Expr& value : one.values) {
        check_value(value, node.selector.type, "a case");
        require(value.op == Op::literal && values.insert(value.bits).second,
                "a case is not a literal of its own");
      }
      check(one.body);
    }
    --switches_;
    require(defaults <= 1, "a switch has several defaults");
  }

  void check(const Return& node) {
    if (node.value) check_value(*node.value, function_->result, "a result");
    require(node.value.has_value() != function_->result.is_void(),
            "return does not match the function's result");
  }

  void check_value(const Expr& value, const Type& type, std::string_view role) {
    check(value);
    if (value.type != type)
      require(false, fmt::format("{} is {}, not {}", role, to_string(value.type), to_string(type)));
  }

  void check(const Expr& root) {
    for_each_expression(root, [&](const Expr& node) {
      if (!is_well_typed(node)) {
        std::vector<std::string> types;
        types.reserve(node.operands.size());
        for (const Expr& operand : node.operands) types.push_back(to_string(operand.type));
        require(false, fmt::format("'{}' does not make {} from ({})", name_of(node), to_string(node.type),
                                   fmt::join(types, ", ")));
      } else if (node.op == Op::variable ? !visible_.contains(node.variable)
                                         : node.function != nullptr && !functions_.contains(node.function)) {
        require(false, fmt::format("'{}' is not in scope", name_of(node)));
      }
    });
  }

  static std::string_view name_of(const Expr& node) {
    if (node.variable != nullptr) return node.variable->name;
    if (node.function != nullptr) return node.function->name;
    return node.op == Op::intrinsic ? to_string(node.intrinsic) : to_string(node.op);
  }

  std::vector<Violation> violations_;
  std::string owner_;
  Location location_;
  const Function* function_ = nullptr;
  std::set<const Record*> records_;
  std::set<const Function*> functions_;
  std::set<const Variable*> visible_;
  std::vector<const Variable*> declared_;
  std::set<std::string> labels_;
  unsigned loops_ = 0;
  unsigned switches_ = 0;
};

}  // namespace

std::vector<Violation> validate(const Module& module) { return Validator().run(module); }

}  // namespace crosswarp::ir
