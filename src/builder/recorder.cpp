#include "builder/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "ir/make.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::builder {
namespace {

thread_local Recorder* innermost = nullptr;

std::uint64_t new_block_number() {
  static std::atomic<std::uint64_t> last;
  return ++last;
}

/// Whether it is as cheap as a variable, and has the same value wherever it stands.
bool is_atom(const ir::Expr& node) {
  if (node.op == ir::Op::intrinsic) return node.intrinsic <= ir::Intrinsic::lane_index;
  if (node.op == ir::Op::aggregate)
    return std::ranges::all_of(node.operands,
                               [](const ir::Expr& part) { return part.op == ir::Op::literal; });
  return node.op == ir::Op::literal || node.op == ir::Op::variable ||
         (node.op == ir::Op::field && is_atom(node.operands[0]));
}

bool is_jump(const ir::Stmt& statement) {
  return statement.as<ir::Break>() != nullptr || statement.as<ir::Continue>() != nullptr ||
         statement.as<ir::Return>() != nullptr;
}

}  // namespace

std::string helper_name(std::string_view operation, const Terms& operands) {
  const bool are_alike =
      std::ranges::all_of(operands, [&](const Term& operand) { return operand.kind == operands[0].kind; });
  std::string name(operation);
  for (size_t i = 0; i < (are_alike ? 1 : operands.size()); ++i) name += '_' + name_of(operands[i].kind);
  return name;
}

Recorder::Recorder(std::string_view name, std::vector<std::string> parameter_names)
    : outer_(innermost),
      kernel_(
          &result_.module.functions.emplace_back(ir::Function{.name = std::string(name), .is_kernel = true})),
      parameter_names_(std::move(parameter_names)),
      open_{{.number = new_block_number()}} {
  result_.entry.name = name;
  innermost = this;
}

Recorder::~Recorder() { innermost = outer_; }

const Recorder* Recorder::current_if_any() { return innermost; }

Recorder& Recorder::current() {
  if (innermost == nullptr)
    throw ir::ScopeError("a kernel's value or statement is used while this thread builds no kernel");
  return *innermost;
}

Handle Recorder::remember(Term term) {
  entries_.push_back({std::move(term), block()});
  return {open_.front().number, entries_.size() - 1};
}

Handle Recorder::keep(Term term) {
  return remember(is_atom(term.expression) ? std::move(term) : let({}, term));
}

const Term& Recorder::term(Handle handle) const {
  if (handle.kernel != open_.front().number) fail<ir::ScopeError>("a value of another kernel is used");
  const Entry& entry = entries_.at(handle.index);
  if (is_open(entry.block)) return entry.term;
  const ir::Variable* variable = ir::variable_of(entry.term.expression);
  const bool has_name = variable != nullptr && !variable->name.empty();
  fail<ir::ScopeError>(
      fmt::format("{} is used after the branch or loop that made it; store it in a Var made outside",
                  has_name ? "'" + variable->name + "'" : "a value"));
}

Terms Recorder::terms(std::span<const Handle> handles) const {
  Terms all;
  for (const Handle handle : handles) all.push_back(term(handle));
  return all;
}

Term Recorder::add_parameter(Kind kind, bool is_buffer, bool is_const) {
  const size_t position = kernel_->parameters.size();
  ir::Type type = ir::with_const(type_of(kind), is_const);
  const bool is_plain_number = !is_vector(kind) && kind != half_kind;
  const size_t element_size = is_plain_number ? type.size() : 0;
  if (is_buffer) type = ir::Type::pointer_to(type);
  ir::Variable& parameter =
      module().add_local(position < parameter_names_.size() ? parameter_names_[position] : "", type);
  kernel_->parameters.push_back(&parameter);
  result_.entry.parameters.push_back({.name = parameter.name,
                                      .size = type.size(),
                                      .is_buffer = is_buffer,
                                      .is_read_only = is_const,
                                      .is_floating = is_floating(kind),
                                      .element_size = element_size});
  return {ir::make::use(parameter), kind};
}

Term Recorder::let(std::string name, const Term& value) {
  Term declared = variable(std::move(name), value);
  declared.expression.variable->type.is_const = true;
  return declared;
}

Term Recorder::variable(std::string name, const Term& value) {
  ir::Variable& variable = module().add_local(std::move(name), value.expression.type.unqualified());
  add(ir::make::declare(variable, value.expression));
  return {ir::make::use(variable), value.kind};
}

void Recorder::assign(const Term& place, const Term& value) {
  add(ir::make::evaluate(ir::make::assign(place.expression, value.expression)));
}

void Recorder::add(ir::Stmt statement) {
  ir::Block& statements = open_.back().statements;
  // Nothing reaches what follows a jump.
  if (statements.empty() || !is_jump(statements.back())) statements.push_back(std::move(statement));
}

void Recorder::add_shared(ir::Variable& variable) {
  constexpr std::uint64_t most_bytes = 48 << 10;
  shared_bytes_ = ir::round_up(shared_bytes_, variable.type.alignment()) + variable.type.size();
  if (shared_bytes_ > most_bytes) {
    fail<ir::TypeError>(
        fmt::format("with '{}', shared arrays take {} bytes, and CUDA allows {}; use dynamic_shared",
                    variable.name, shared_bytes_, most_bytes));
  }
  shared_declarations_.push_back(ir::make::declare(variable));
}

ir::Block Recorder::nested(const detail::Steps& steps, bool is_loop) {
  open_.push_back({.number = new_block_number(), .is_loop = is_loop});
  try {
    if (steps) steps();
  } catch (...) {
    open_.pop_back();
    throw;
  }
  ir::Block statements = std::move(open_.back().statements);
  open_.pop_back();
  return statements;
}

size_t Recorder::loop_depth() const { return std::ranges::count(open_, true, &OpenBlock::is_loop); }

bool Recorder::is_open(std::uint64_t block) const {
  return std::ranges::find(open_, block, &OpenBlock::number) != open_.end();
}

Term Recorder::call(const Helper& helper, const Terms& arguments,
                    const std::function<Term(const Terms&)>& define) {
  if (!helpers_.contains(helper.name)) {
    ir::Function function{.name = helper.name,
                          .is_external = helper.depends_on_width,
                          .is_library = true,
                          .comment = helper.comment.empty() ? "" : "// " + helper.comment};
    Terms parameters;
    for (const Term& argument : arguments) {
      ir::Variable& parameter =
          module().add_local(helper.parameters.at(parameters.size()), argument.expression.type.unqualified());
      function.parameters.push_back(&parameter);
      parameters.push_back({ir::make::use(parameter), argument.kind});
    }
    Kind kind;
    function.body = nested([&] {
      const Term result = define(parameters);
      kind = result.kind;
      function.result = result.expression.type.unqualified();
      add(function.result.is_void() ? ir::make::evaluate(result.expression)
                                    : ir::Stmt{ir::Return{result.expression}});
    });
    helpers_[helper.name] = {&module().functions.emplace_back(std::move(function)), kind};
  }
  const auto [function, kind] = helpers_.at(helper.name);
  std::vector<ir::Expr> operands;
  operands.reserve(arguments.size());
  for (const Term& argument : arguments) operands.push_back(argument.expression);
  return {ir::make::call(*function, std::move(operands)), kind};
}

void Recorder::close() {
  if (kernel_->parameters.size() != parameter_names_.size()) {
    fail<ir::NameError>(fmt::format("the body has {} parameters, and {} names are given for them",
                                    kernel_->parameters.size(), parameter_names_.size()));
  }
  kernel_->body = std::move(shared_declarations_);
  std::ranges::move(open_.front().statements, std::back_inserter(kernel_->body));
}

}  // namespace crosswarp::builder
