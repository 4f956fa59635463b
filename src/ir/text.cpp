#include "ir/text.hpp"

#include <fmt/format.h>

#include <map>

#include "support/text.hpp"

namespace crosswarp::ir {
namespace {

std::string_view storage_word(Storage storage) {
  constexpr std::array words = {"var", "shared", "dynamic_shared", "device", "constant", "managed", "host"};
  return words.at(static_cast<size_t>(storage));
}

std::string literal_text(const Expr& literal) {
  const Type& type = literal.type;
  if (type.is_pointer()) return "null";
  if (type.is_boolean()) return literal.bits != 0 ? "true" : "false";
  if (type == f32()) return fmt::format("{}f32", static_cast<float>(literal.floating_value()));
  if (type == f64()) return fmt::format("{}f64", literal.floating_value());
  const std::string suffix = type == i32() ? "" : to_string(type);
  if (type.is_signed()) return fmt::format("{}{}", static_cast<std::int64_t>(literal.bits), suffix);
  return fmt::format("{}{}", literal.bits, suffix);
}

std::string string_text(const std::string& bytes) {
  std::string text = "\"";
  for (const unsigned char byte : bytes) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    text += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:02x}", byte);
  }
  return text + '"';
}

/// Gives each node of one kind a name of its own.
class TextNames {
 public:
  const std::string& of(const void* node, const std::string& name) {
    const auto [found, is_new] = names_.try_emplace(node, name);
    if (is_new && ++uses_[name] > 1) found->second += fmt::format(".{}", uses_[name]);
    return found->second;
  }

 private:
  std::map<const void*, std::string> names_;
  std::map<std::string, unsigned> uses_;
};

class TextWriter {
 public:
  void write(const Module& module) {
    for (const Record& record : module.records) write(record);
    for (const Variable& variable : module.globals) line(declaration(variable, variable.initial_value));
    const TextNames globals = variables_;
    for (const Function& function : module.functions) {
      if (!text.empty()) text += '\n';
      variables_ = globals;
      write(function);
    }
  }

  void write(const Function& function) {
    std::vector<std::string> parameters;
    parameters.reserve(function.parameters.size());
    for (const Variable* parameter : function.parameters)
      parameters.push_back(fmt::format("{}: {}", name(*parameter), to_string(parameter->type)));
    nest(fmt::format("{} {}({}){}", function.is_kernel ? "kernel" : (function.is_host ? "host" : "function"),
                     functions_.of(&function, function.name), fmt::join(parameters, ", "),
                     function.result.is_void() ? "" : " -> " + to_string(function.result)),
         function.body);
    line("}");
  }

  std::string text;

 private:
  void write(const Record& record) {
    line(fmt::format("{} {} size {} align {} {{", record.is_union ? "union" : "struct", record.name,
                     record.size, record.alignment));
    for (const Field& field : record.fields)
      line(fmt::format("  {}: {} at {}", field.name, to_string(field.type), field.offset));
    line("}");
  }

  void line(const std::string& content) { text += std::string(2 * depth_, ' ') + content + '\n'; }

  void nest(const std::string& head, const Block& body) {
    line(head.empty() ? "{" : head + " {");
    ++depth_;
    for (const Stmt& statement : body) std::visit([&](const auto& node) { write(node); }, statement.node);
    --depth_;
  }

  void write(const Declare& node) { line(declaration(*node.variable, node.value)); }
  void write(const Evaluate& node) { line(expression(node.expression)); }
  void write(const Break& /*node*/) { line("break"); }
  void write(const Continue& /*node*/) { line("continue"); }
  void write(const Return& node) { line(node.value ? "return " + expression(*node.value) : "return"); }
  void write(const Label& node) { line(node.name + ":"); }
  void write(const Goto& node) { line("goto " + node.label); }

  void write(const Scope& node) {
    nest("", node.body);
    line("}");
  }

  void write(const If& node) {
    nest("if " + expression(node.condition), node.then_body);
    if (!node.else_body.empty()) nest("} else", node.else_body);
    line("}");
  }

  void write(const Loop& node) {
    if (!node.setup.empty()) nest("setup", node.setup);
    std::string head = node.setup.empty() ? "" : "} ";
    head += node.form == Loop::Form::do_loop ? "do" : "loop";
    if (node.condition) head += " while " + expression(*node.condition);
    if (node.step) head += " step " + expression(*node.step);
    if (node.unroll)
      head += *node.unroll == Loop::unroll_fully ? " unroll" : fmt::format(" unroll {}", *node.unroll);
    nest(head, node.body);
    line("}");
  }

  void write(const Switch& node) {
    line(fmt::format("switch {} {{", expression(node.selector)));
    ++depth_;
    for (const Switch::Case& one : node.cases) {
      const std::string values = one.values.empty() ? "" : "case " + list(one.values);
      nest(std::string(trim(values + (one.is_default ? " default" : ""))), one.body);
      line("}");
    }
    --depth_;
    line("}");
  }

  std::string name(const Variable& variable) { return variables_.of(&variable, variable.name); }

  std::string declaration(const Variable& variable, const std::optional<Expr>& value) {
    const std::string head =
        fmt::format("{} {}: {}", storage_word(variable.storage), name(variable), to_string(variable.type));
    return value ? head + " = " + expression(*value) : head;
  }

  std::string list(const std::vector<Expr>& nodes) {
    std::string all;
    for (const Expr& node : nodes) all += (all.empty() ? "" : ", ") + expression(node);
    return all;
  }

  // An operator's operand is bracketed if it has an operator of its own between or before its parts.
  std::string operand(const Expr& node, size_t index) {
    const Expr& part = node.operands.at(index);
    const bool is_postfix = node.op == Op::field || node.op == Op::subscript ||
                            node.op == Op::post_increment || node.op == Op::post_decrement;
    const bool needs_brackets =
        (part.op >= Op::add && part.op <= Op::compound_assign) || (is_postfix && part.op == Op::dereference);
    return needs_brackets ? "(" + expression(part) + ")" : expression(part);
  }

  std::string field_name(const Expr& node, const Type& owner) {
    const bool exists = owner.is_record() && node.index < owner.record().fields.size();
    return exists ? owner.record().fields[node.index].name : std::to_string(node.index);
  }

  std::string expression(const Expr& node) {
    switch (node.op) {
      case Op::literal:
        return literal_text(node);
      case Op::string:
        return string_text(node.text);
      case Op::aggregate: {
        const bool names_field =
            node.type.is_record() && node.type.record().is_union && !node.operands.empty();
        return fmt::format("{}{{{}{}}}", to_string(node.type),
                           names_field ? field_name(node, node.type) + ": " : "", list(node.operands));
      }
      case Op::variable:
        return name(*node.variable);
      case Op::subscript: {
        const std::string base = operand(node, 0);
        return fmt::format("{}[{}]", base, expression(node.operands[1]));
      }
      case Op::field:
        return operand(node, 0) + "." + field_name(node, node.operands[0].type);
      case Op::decay:
        return fmt::format("decay({})", list(node.operands));
      case Op::convert:
      case Op::bit_cast:
        return fmt::format("{}<{}>({})", to_string(node.op), to_string(node.type), list(node.operands));
      case Op::select: {
        const std::array parts = {operand(node, 0), operand(node, 1), operand(node, 2)};
        return fmt::format("{} ? {} : {}", parts[0], parts[1], parts[2]);
      }
      case Op::sequence:
        return fmt::format("sequence({})", list(node.operands));
      case Op::post_increment:
      case Op::post_decrement:
        return fmt::format("{}{}", operand(node, 0), to_string(node.op));
      case Op::call:
      case Op::launch:
        return fmt::format("{}{}({})", node.op == Op::launch ? "launch " : "",
                           functions_.of(node.function, node.function->name), list(node.operands));
      case Op::intrinsic:
        return fmt::format("@{}({})", to_string(node.intrinsic), list(node.operands));
      default:
        return operation(node);
    }
  }

  std::string operation(const Expr& node) {
    const std::string first = operand(node, 0);
    if (node.operands.size() == 1) return fmt::format("{}{}", to_string(node.op), first);
    if (node.op == Op::compound_assign)
      return fmt::format("{} {}= {}", first, to_string(node.update), expression(node.operands[1]));
    return fmt::format("{} {} {}", first, to_string(node.op),
                       node.op == Op::assign ? expression(node.operands[1]) : operand(node, 1));
  }

  size_t depth_ = 0;
  TextNames variables_;
  TextNames functions_;
};

}  // namespace

std::string to_text(const Module& module) {
  TextWriter writer;
  writer.write(module);
  return std::move(writer.text);
}

std::string to_text(const Function& function) {
  TextWriter writer;
  writer.write(function);
  return std::move(writer.text);
}

}  // namespace crosswarp::ir
