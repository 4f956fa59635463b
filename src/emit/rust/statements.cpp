#include <fmt/format.h>

#include "emit/rust/flow.hpp"
#include "emit/rust/printer.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::rust {
namespace {

/// Larger arrays cost a kernel time to clear.
constexpr std::uint64_t largest_cleared = 32;

bool adds_const(const ir::Expr& given, const ir::Type& target) {
  return target.is_pointer() && points_to_const(target) && given.type.is_pointer() &&
         !points_to_const(given.type) && !ir::takes_address(given);
}

}  // namespace

void Printer::write(const ir::Block& block, Tail tail) {
  for (const ir::Stmt& statement : block) {
    if (statement.follows_blank_line) out_.blank_line();
    out_.comment(statement.comment);
    write(statement, &statement == &block.back() ? tail : Tail::none);
  }
}

void Printer::write(const ir::Stmt& statement, Tail tail) {
  if (statement.as<ir::If>() != nullptr) return write_if(statement, tail);
  if (statement.as<ir::Loop>() != nullptr) return write_loop(statement);
  if (statement.as<ir::Switch>() != nullptr) return write_switch(statement, tail);
  if (const auto* scope = statement.as<ir::Scope>()) {
    out_.open("");
    out_.trailing_comment(statement.trailing_comment);
    write(scope->body, tail);
    return out_.close();
  }
  if (const auto* declaration = statement.as<ir::Declare>()) {
    write_declaration(*declaration);
  } else if (const auto* evaluation = statement.as<ir::Evaluate>()) {
    write_effect(evaluation->expression);
  } else if (const auto* exit = statement.as<ir::Return>(); exit != nullptr && exit->value) {
    const std::string result = value_as(*exit->value, function_->result).text;
    out_.line(tail == Tail::function ? result : "return " + result + ';');
  } else if (exit != nullptr) {
    if (tail != Tail::function) out_.line("return;");
  } else if (statement.as<ir::Continue>() != nullptr) {
    write_continue();
  } else if (tail != Tail::arm) {
    write_break();
  }
  out_.trailing_comment(statement.trailing_comment);
}

Code Printer::shared_memory(const ir::Variable& variable) {
  std::vector<Code> arguments = {{type(variable.type)}};
  if (variable.alignment > variable.type.alignment())
    arguments.push_back({fmt::format("align = {}", variable.alignment)});
  return called("shared!", arguments);
}

void Printer::write_declaration(const ir::Declare& declaration) {
  const ir::Variable& variable = *declaration.variable;
  const std::string& name = names_.of(&variable);
  if (variable.storage == ir::Storage::shared)
    return out_.line(fmt::format("let {} = {};", name, shared_memory(variable).text));

  // C lets a variable's initial value take its address, or read it.
  const bool is_circular = declaration.value && ir::mentions(*declaration.value, variable);
  const bool is_unset = !declaration.value || is_circular;
  const ir::Expr empty = ir::make::zero(variable.type);
  const ir::Expr& given = is_unset ? empty : *declaration.value;
  const std::string wrapper = alignment_wrapper(variable);
  const bool is_inferred = is_untyped(given) && variable.type == ir::i32() && wrapper.empty();
  if (is_inferred) untyped_.insert(&variable);
  const bool names_type =
      (is_untyped(given) && !is_inferred) || variable.type.is_array() || adds_const(given, variable.type);

  std::string type_text = names_type ? type(variable.type) : "";
  Code code;
  if (is_unset && variable.type.is_array() && variable.type.size() > largest_cleared && !function_->is_host) {
    code = unsafely(called("memory::unset"));
  } else if (names_type || !variable.type.is_pointer()) {
    code = value_as(given, variable.type);
  } else {
    code = fit(pointer(given, points_to_const(variable.type)), variable.type, false);
  }
  if (!wrapper.empty()) code = called(wrapper, {code});
  if (!wrapper.empty() && names_type) type_text = fmt::format("{}<{}>", wrapper, type_text);
  out_.line(fmt::format("let {}{}{}{} = {};", findings_.mutated.contains(&variable) ? "mut " : "", name,
                        names_type ? ": " : "", type_text, code.text));
  if (is_circular) write_effect(ir::make::assign(ir::make::use(*declaration.variable), *declaration.value));
}

void Printer::write_if(const ir::Stmt& statement, Tail tail) {
  out_.open("if " + value(statement.as<ir::If>()->condition).text);
  for (const ir::Stmt* current = &statement;;) {
    const ir::If& branch = *current->as<ir::If>();
    out_.trailing_comment(current->trailing_comment);
    if (current != &statement) out_.comment(current->comment);
    write(branch.then_body, tail);
    if (branch.else_body.empty()) break;
    current = &branch.else_body.front();
    if (branch.else_body.size() > 1 || current->as<ir::If>() == nullptr) {
      out_.reopen("else");
      write(branch.else_body, tail);
      break;
    }
    out_.reopen("else if " + value(current->as<ir::If>()->condition).text);
  }
  out_.close();
}

void Printer::write_effect(const ir::Expr& node) {
  using enum ir::Op;
  const std::vector<ir::Expr>& parts = node.operands;
  if (node.op == assign) return write_store(parts[0], value_as(parts[1], parts[0].type));
  if (node.op == compound_assign) return write_update(node);
  if (node.op == sequence || node.op == convert) {
    for (const ir::Expr& part : parts) write_effect(part);
  } else if (node.op == select || node.op == logical_and || node.op == logical_or) {
    out_.open("if " + condition(parts[0], node.op == logical_or).text);
    write_effect(parts[1]);
    if (node.op == select && has_effects(parts[2])) {
      out_.reopen("else");
      write_effect(parts[2]);
    }
    out_.close();
  } else if (node.op != literal && !write_print(node)) {
    const bool is_action =
        node.op == call || (node.op == intrinsic && effect_of(node.intrinsic) >= ir::Effect::writes);
    out_.line((is_action ? "" : "let _ = ") + value(node, Pin::unless_default).text + ';');
  }
}

void Printer::write_store(const ir::Expr& place, const Code& given) {
  if (!place.type.is_volatile) {
    const std::string target = this->place(place, true).text;
    // rustc warns of `x = x`.
    return out_.line(target == given.text && !has_effects(place)
                         ? fmt::format("let _ = &raw mut {};", target)
                         : fmt::format("{} = {};", target, given.text));
  }
  const Code target = fit(address(place, false), ir::Type::pointer_to(place.type.unqualified()), false);
  out_.line(unsafely(method(target, "store_volatile", {given})).text + ';');
}

}  // namespace crosswarp::emit::rust
