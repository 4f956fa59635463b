// Constants, statics and functions.
#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "emit/rust/printer.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::rust {
namespace {

/// What only feeds a variable's own next value does not read it, as rustc sees it.
void find_reads(const ir::Expr& node, const ir::Variable* assigned, ir::VariableSet& read) {
  const ir::Variable* variable = node.variable;
  if (variable != nullptr && (variable != assigned || variable->storage != ir::Storage::local))
    read.insert(variable);
  if (node.is_store() && !node.operands[0].type.is_volatile) assigned = ir::variable_of(node.operands[0]);
  for (const ir::Expr& operand : node.operands) find_reads(operand, assigned, read);
}

ir::VariableSet read_variables(const ir::Block& body) {
  ir::VariableSet read;
  for_each_root(body, [&](const ir::Expr& root) { find_reads(root, nullptr, read); });
  return read;
}

/// A counter that only its loop reads is not read once that loop is a range.
void forget_idle_counters(const ir::Function& function, const ir::VariableSet& exposed,
                          ir::VariableSet& read) {
  for_each_statement(function.body, [&](const ir::Stmt& statement) {
    const auto* loop = statement.as<ir::Loop>();
    const std::optional<Range> range =
        loop != nullptr ? range_of(*loop, exposed, function.is_host) : std::nullopt;
    if (range && !ir::mentions(loop->body, *range->counter)) read.erase(range->counter);
  });
}

std::string_view attribute_of(const ir::Variable& variable) {
  if (variable.storage == ir::Storage::managed) return "#[managed]";
  if (variable.storage == ir::Storage::host) return "#[host]";
  if (!variable.is_host_visible) return {};
  return variable.storage == ir::Storage::constant ? "#[constant]" : "#[device]";
}

}  // namespace

bool is_immutable(const ir::Variable& variable) {
  return variable.storage == ir::Storage::constant && !variable.is_host_visible &&
         !holds_pointer(variable.type);
}

std::string alignment_wrapper(const ir::Variable& variable) {
  const bool is_reached_by_pointer = variable.storage == ir::Storage::shared ||
                                     variable.storage == ir::Storage::dynamic_shared ||
                                     variable.storage == ir::Storage::managed;
  if (variable.alignment <= variable.type.alignment() || is_reached_by_pointer) return {};
  return fmt::format("Align{}",
                     variable.alignment > 1024 ? 4096 : std::max<std::uint64_t>(variable.alignment, 16));
}

void Printer::write(const Names::Constant& constant) {
  constants_.push_back(&constant);
  out_.line(fmt::format("pub const {}: {} = {};", constant.name, type(constant.literal.type),
                        literal_code(constant.literal).text));
}

void Printer::write(const ir::Variable& variable) {
  const std::string& name = names_.of(&variable);
  out_.comment(variable.comment, "///");
  if (variable.storage == ir::Storage::shared) {
    out_.open(fmt::format("pub fn {}() -> *mut {}", name,
                          type(variable.type.is_array() ? variable.type.element() : variable.type)));
    out_.line(shared_memory(variable).text);
    return out_.close();
  }
  const ir::Expr initial = variable.initial_value.value_or(ir::make::zero(variable.type));
  std::string type_text = type(variable.type);
  std::string value_text = value_as(initial, variable.type).text;
  if (const std::string wrapper = alignment_wrapper(variable); !wrapper.empty()) {
    type_text = fmt::format("{}<{}>", wrapper, type_text);
    value_text = fmt::format("{}({})", wrapper, value_text);
  }
  // Releases of Rust differ on which addresses are safe to take.
  if (any_expression(initial, [](const ir::Expr& node) {
        return ir::takes_address(node) || node.op == ir::Op::pointer_add;
      })) {
    out_.line("#[allow(unused_unsafe)]");
    is_unsafe_ = true;
  }
  if (const std::string_view attribute = attribute_of(variable); !attribute.empty()) {
    out_.line(attribute);
    files_[home_].has_attributes = true;
  }
  const bool is_mutable = !is_immutable(variable) && variable.storage != ir::Storage::managed;
  out_.line(fmt::format("pub static {}{}: {} = {};", is_mutable ? "mut " : "", name, type_text,
                        is_unsafe_ ? "unsafe { " + value_text + " }" : value_text));
}

void Printer::write(const ir::Function& function) {
  function_ = &function;
  exposed_ = ir::exposed_variables(function.body);
  untyped_.clear();
  wrapping_ = Wrapping(function);
  ir::VariableSet read = read_variables(function.body);
  forget_idle_counters(function, exposed_, read);
  names_.enter(function, read);

  out_.comment(function.comment, "///");
  if (function.is_kernel || function.is_host) {
    out_.line(function.is_kernel ? "#[kernel]" : "#[host]");
    files_[home_].has_attributes = true;
  }
  if (!function.is_kernel && function.inlining != ir::Function::Inlining::automatic)
    out_.line(function.inlining == ir::Function::Inlining::always ? "#[inline(always)]" : "#[inline(never)]");
  out_.open(signature(function));
  write_preamble(function);
  write(function.body, Tail::function);
  out_.close();
  if (is_unsafe_) findings_.unsafe_functions.insert(&function);
}

std::string Printer::signature(const ir::Function& function) {
  std::vector<Code> parameters;
  for (const ir::Variable* parameter : function.parameters) {
    const bool is_mutable = findings_.mutated.contains(parameter) && alignment_wrapper(*parameter).empty();
    parameters.push_back(
        {fmt::format("{}{}: {}", is_mutable ? "mut " : "", names_.of(parameter), type(parameter->type))});
  }
  const bool is_unsafe = function.is_kernel || (function.is_host && function.name == "main") ||
                         findings_.unsafe_functions.contains(&function);
  return fmt::format("pub {}fn {}{}", is_unsafe ? "unsafe " : "",
                     called(names_.of(&function), parameters).text,
                     function.result.is_void() ? "" : " -> " + type(function.result));
}

void Printer::write_preamble(const ir::Function& function) {
  if (function.most_threads != 0) {
    out_.line(function.least_blocks == 0
                  ? fmt::format("launch_bounds!({});", function.most_threads)
                  : fmt::format("launch_bounds!({}, {});", function.most_threads, function.least_blocks));
  }
  std::vector<Code> restricted;
  for (const ir::Variable* parameter : function.parameters) {
    if (parameter->type.is_restrict && parameter->type.is_pointer() && !function.is_host &&
        ir::mentions(function.body, *parameter))
      restricted.push_back({names_.of(parameter)});
  }
  if (!restricted.empty()) out_.line(called("restrict!", restricted).text + ';');
  for (const ir::Variable* parameter : function.parameters) {
    if (const std::string wrapper = alignment_wrapper(*parameter); !wrapper.empty())
      out_.line(fmt::format("let {0}{1} = {2}({1});", findings_.mutated.contains(parameter) ? "mut " : "",
                            names_.of(parameter), wrapper));
  }
  std::map<size_t, const ir::Variable*> views;
  for_each_expression(function.body, [&](const ir::Expr& node) {
    if (node.variable != nullptr && node.variable->storage == ir::Storage::dynamic_shared)
      views[globals_.at(node.variable)] = node.variable;
  });
  for (const auto& [place, view] : views) {
    out_.line(fmt::format("let {} = memory::dynamic_shared::<{}>();", names_.of(view),
                          type(view->type.is_array() ? view->type.element() : view->type)));
  }
}

void Printer::declare_external(const ir::Function& function) {
  std::vector<Code> parameters;
  for (const ir::Variable* parameter : function.parameters) {
    const std::string name = identifier_for(parameter->name);
    parameters.push_back({fmt::format("{}: {}", name.starts_with('_') ? identifier_for(name.substr(1)) : name,
                                      type(parameter->type))});
  }
  if (function.is_variadic) parameters.push_back({"..."});
  files_[home_].externals.insert(
      fmt::format("fn {}{};", called(function.name, parameters).text,
                  function.result.is_void() ? "" : " -> " + type(function.result)));
}

}  // namespace crosswarp::emit::rust
