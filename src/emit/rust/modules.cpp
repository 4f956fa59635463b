// Which Rust module each item goes in, and what each module imports.
#include <fmt/format.h>

#include <algorithm>

#include "emit/rust/printer.hpp"

namespace crosswarp::emit::rust {
namespace {

const void* key_of(const auto& node) {
  return std::visit([](const void* item) { return item; }, node);
}

bool casts_const_away(const ir::Function& function) {
  return any_expression(function.body, [](const ir::Expr& node) {
    return node.op == ir::Op::convert && node.type.is_pointer() && node.operands[0].type.is_pointer() &&
           points_to_const(node.operands[0].type) && !points_to_const(node.type);
  });
}

bool is_symbol(const ir::Variable& variable) {
  return variable.is_host_visible && variable.storage != ir::Storage::host && !variable.is_external;
}

}  // namespace

Printer::Printer(const ir::Module& module, const Options& options, Findings& findings)
    : module_(module),
      options_(options),
      findings_(findings),
      names_(module, options),
      casts_const_away_(std::ranges::any_of(module.functions, casts_const_away)) {
  for (const ir::Variable& variable : module.globals) globals_.emplace(&variable, globals_.size());
}

Program Printer::print() {
  const auto settle_at = [&](Node node, const ir::Location& location, bool is_needed) {
    const std::optional<std::string> home =
        location.file && options_.module_of ? options_.module_of(*location.file) : std::nullopt;
    if (home || is_needed) settle(node, home.value_or(options_.main_module));
  };
  for (const ir::Function& function : module_.functions) {
    if (!function.is_library || function.is_kernel)
      settle_at(&function, function.location,
                function.is_kernel || (function.is_host && function.name == "main"));
  }
  for (const ir::Variable& variable : module_.globals) {
    if (!variable.is_external && variable.storage != ir::Storage::dynamic_shared)
      settle_at(&variable, variable.location, is_symbol(variable));
  }
  for (; !unwritten_.empty(); unwritten_.pop_front()) write_item(unwritten_.front());

  Program program{.diagnostics = diagnostics_};
  for (const auto& [name, file] : files_) program.modules[name] = assemble(name, file);
  describe(program);
  return program;
}

void Printer::settle(Node node, const std::string& home) {
  if (homes_.try_emplace(key_of(node), home).second) unwritten_.push_back(node);
}

/// The item's name, which the current module can now see. An item with no module yet joins this one.
const std::string& Printer::use(Node node) {
  const void* key = key_of(node);
  File& file = files_[home_];
  if (names_.is_in_runtime(key)) {
    file.uses_runtime = true;
  } else {
    settle(node, home_);
    if (homes_[key] != home_) file.siblings.insert(homes_[key]);
  }
  const auto* constant = std::get_if<const Names::Constant*>(&node);
  return constant != nullptr ? (*constant)->name : names_.of(key);
}

void Printer::write_item(Node node) {
  home_ = homes_.at(key_of(node));
  function_ = nullptr;
  is_unsafe_ = false;
  std::visit([&](const auto* item) { write(*item); }, node);
  files_[home_].items[key_of(node)] = out_.take();
}

std::string Printer::assemble(const std::string& name, const File& file) {
  if (name == options_.main_module) out_.comment(module_.comment, "//!");
  out_.blank_line();
  for (const std::string& sibling : file.siblings) out_.line(fmt::format("use super::{}::*;", sibling));
  if (file.uses_runtime) out_.line("use crosswarp::cuda::*;");
  if (!file.has_attributes) out_.line("#[allow(unused_imports)]");
  out_.line("use crosswarp::prelude::*;");
  if (!file.macros.empty()) out_.line(fmt::format("use crosswarp::{{{}}};", fmt::join(file.macros, ", ")));
  if (!file.externals.empty()) {
    out_.blank_line();
    out_.line("#[host]");
    out_.open("extern \"C\"");
    for (const std::string& declaration : file.externals) out_.line(declaration);
    out_.close();
  }

  std::string text = out_.take();
  bool follows_constant = false;
  const auto append = [&](const void* item, bool is_constant = false) {
    const auto found = file.items.find(item);
    if (found == file.items.end()) return;
    text += (is_constant && follows_constant ? "" : "\n") + found->second;
    follows_constant = is_constant;
  };
  for (const Names::Constant* constant : constants_) append(constant, true);
  for (const ir::Record& record : module_.records) append(&record);
  for (const ir::Variable& variable : module_.globals) append(&variable);
  // The device's code, then the host's, then what they took from libraries.
  for (const int part : {0, 1, 2}) {
    for (const ir::Function& function : module_.functions) {
      if (part == (function.is_library ? 2 : static_cast<int>(function.is_host))) append(&function);
    }
  }
  return text;
}

void Printer::describe(Program& program) {
  std::vector<std::string> kernels;
  std::vector<std::string> variables;
  std::vector<std::string> managed;
  const auto list = [&](const void* node, std::vector<std::string>& paths) {
    Item item{homes_.at(node), names_.of(node)};
    paths.push_back(item.module + "::" + item.name);
    return item;
  };
  for (const ir::Function& function : module_.functions) {
    if (function.is_kernel) program.kernels[&function] = list(&function, kernels);
    if (!function.is_host || function.name != "main") continue;
    program.main = {homes_.at(&function), names_.of(&function)};
    program.main_parameter_count = function.parameters.size();
  }
  for (const ir::Variable& variable : module_.globals) {
    const bool is_managed = variable.storage == ir::Storage::managed;
    if (is_symbol(variable) || (is_managed && homes_.contains(&variable)))
      program.variables[&variable] = list(&variable, is_managed ? managed : variables);
  }
  out_.open("crosswarp::program!");
  out_.line(fmt::format("kernels: [{}],", fmt::join(kernels, ", ")));
  if (!variables.empty()) out_.line(fmt::format("variables: [{}],", fmt::join(variables, ", ")));
  if (!managed.empty()) out_.line(fmt::format("managed: [{}],", fmt::join(managed, ", ")));
  out_.close();
  program.table = out_.take();
}

}  // namespace crosswarp::emit::rust
