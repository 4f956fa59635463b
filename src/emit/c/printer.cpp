#include "emit/c/printer.hpp"

#include <fmt/format.h>

#include "ir/passes/call_graph.hpp"

namespace crosswarp::emit::c {

std::string Printer::print() {
  // From the bottom up, since each part declares what those below it use.
  write_functions();
  const std::string functions = out_.take();
  write_globals();
  const std::string globals = out_.take();
  write_records();
  const std::string records = out_.take();
  for (const auto& [name, value] : constants_) out_.directive(fmt::format("#define {} {}", name, value));
  const std::string constants = out_.take();
  out_.comment(module_.comment);
  out_.blank_line();
  write_prelude(out_);

  std::string text = out_.take();
  for (const std::string* part : {&constants, &records, &globals, &functions}) {
    if (part->empty()) continue;
    text += (text.empty() || text.ends_with("\n\n") ? "" : "\n") + *part;
  }
  return text;
}

void Printer::write_globals() {
  for (const ir::Variable& variable : module_.globals) {
    if (!variable.comment.empty()) out_.blank_line();
    out_.comment(variable.comment);
    out_.line(global(variable) + ';');
  }
}

std::string Printer::global(const ir::Variable& variable) {
  return "static " + declaration(variable, variable.initial_value);
}

void Printer::write_functions() {
  const ir::CallGraph graph(module_);
  ir::FunctionSet started;
  ir::FunctionSet declared;
  // In the source's order, but each after those that it calls. Only recursion then needs a prototype.
  const auto visit = [&](const auto& self, const ir::Function& function) -> void {
    if (function.is_external) declared.insert(&function);
    if (function.is_external || !started.insert(&function).second) return;
    for (const ir::Function* callee : graph.callees(function)) self(self, *callee);
    declared.insert(&function);
    for (const ir::Function* callee : graph.callees(function)) {
      if (!declared.insert(callee).second) continue;
      out_.blank_line();
      out_.line(signature(*callee) + ';');
    }
    write_function(function);
  };
  for (const ir::Function& function : module_.functions) visit(visit, function);
}

std::string Printer::signature(const ir::Function& function) {
  function_ = &function;
  names_.enter(function);
  std::vector<std::string> parameters;
  parameters.reserve(function.parameters.size());
  for (const ir::Variable* parameter : function.parameters)
    parameters.push_back(declaration(parameter->type, names_.of(*parameter), spaces_of(*parameter)));
  const std::string declarator =
      fmt::format("{}({})", names_.of(function), parameters.empty() ? "void" : listed(parameters));
  return specifiers(function) + ' ' + declaration(function.result.unqualified(), declarator, {});
}

void Printer::write_function(const ir::Function& function) {
  out_.blank_line();
  out_.comment(function.comment);
  out_.line(signature(function) + (function.body.empty() ? " {}" : " {"));
  if (function.body.empty()) return;
  write_nested(function.body);
  out_.line("}");
}

}  // namespace crosswarp::emit::c
