#include <fmt/format.h>

#include <algorithm>

#include "emit/c/conversions.hpp"
#include "emit/c/printer.hpp"

namespace crosswarp::emit::c {
namespace {

using ir::Block;
using ir::Stmt;

bool share_line(const Stmt& one, const Stmt& other) {
  return one.location.file != nullptr && one.location.line == other.location.line;
}

/// Whether one declaration can have both, as in `int i = 0, j`.
bool can_join(const Stmt& one, const Stmt& other) {
  const auto* first = one.as<ir::Declare>();
  const auto* second = other.as<ir::Declare>();
  if (first == nullptr || second == nullptr) return false;
  const ir::Variable& model = *first->variable;
  return model.type.is_scalar() && !model.type.is_pointer() && model.storage == second->variable->storage &&
         to_string(model.type) == to_string(second->variable->type) && second->variable->alignment == 0;
}

/// How many statements, from the first, the source wrote as one declaration.
size_t count_joined(std::span<const Stmt> statements) {
  size_t count = 1;
  while (count < statements.size() && can_join(statements[0], statements[count]) &&
         share_line(statements[0], statements[count]) && statements[count].comment.empty() &&
         statements[0].location.column == statements[count].location.column)
    ++count;
  return count;
}

bool declares(const Stmt& statement) { return statement.as<ir::Declare>() != nullptr; }

}  // namespace

void Printer::write(const Block& block) {
  for (size_t i = 0; i < block.size();) {
    const Stmt& statement = block[i];
    if (statement.follows_blank_line) out_.blank_line();
    out_.comment(statement.comment);
    const std::span<const Stmt> rest = std::span(block).subspan(i);
    const size_t count = count_joined(rest);
    i += count;
    if (count > 1) {
      out_.line(joined_declarations(rest.first(count)) + ';');
      const std::string& last_comment = rest[count - 1].trailing_comment;
      out_.trailing_comment(last_comment.empty() ? statement.trailing_comment : last_comment);
    } else if (const auto* label = statement.as<ir::Label>()) {
      // In C a label needs a statement, and a declaration is none.
      out_.outdent();
      out_.line(names_.of_label(label->name) + (i == block.size() || declares(block[i]) ? ":;" : ":"));
      out_.indent();
    } else {
      write(statement);
    }
  }
}

void Printer::write_nested(const Block& block) {
  out_.indent();
  write(block);
  out_.outdent();
}

void Printer::write(const Stmt& statement) {
  if (const std::optional<std::string> text = simple_statement(statement)) {
    write_head(*text + ';', statement);
  } else if (statement.as<ir::If>() != nullptr) {
    write_if(statement, "");
  } else if (statement.as<ir::Loop>() != nullptr) {
    write_loop(statement);
  } else if (statement.as<ir::Switch>() != nullptr) {
    write_switch(statement);
  } else {
    write_head("{", statement);
    write_nested(statement.as<ir::Scope>()->body);
    out_.line("}");
  }
}

void Printer::write_head(const std::string& head, const Stmt& statement) {
  out_.line(head);
  out_.trailing_comment(statement.trailing_comment);
}

std::optional<std::string> Printer::simple_statement(const Stmt& statement) {
  if (const auto* node = statement.as<ir::Declare>()) return declaration(*node->variable, node->value);
  if (const auto* node = statement.as<ir::Evaluate>()) return expression(node->expression).text;
  if (const auto* node = statement.as<ir::Return>())
    return node->value ? "return " + assigned(*node->value).within(Precedence::assignment) : "return";
  if (const auto* node = statement.as<ir::Goto>()) return "goto " + names_.of_label(node->label);
  if (statement.as<ir::Break>() != nullptr) return "break";
  if (statement.as<ir::Continue>() != nullptr) return "continue";
  return std::nullopt;
}

std::string Printer::joined_declarations(std::span<const Stmt> statements) {
  std::string text = *simple_statement(statements.front());
  for (const Stmt& statement : statements.subspan(1)) {
    const ir::Declare& node = *statement.as<ir::Declare>();
    text += fmt::format(",{}{}{}", soft_space, names_.of(*node.variable),
                        node.value ? " = " + initializer(*node.value) : "");
  }
  return text;
}

/// Keeps `if (i >= n) return;` on one line, where the source has it so.
bool Printer::write_on_one_line(const std::string& head, const Stmt& statement, const Block& body) {
  if (body.size() != 1 || declares(body[0]) || !body[0].comment.empty()) return false;
  const bool is_made_up = body[0].location.file == nullptr;
  if (is_made_up ? body[0].as<ir::Evaluate>() != nullptr : !share_line(statement, body[0])) return false;
  const std::optional<std::string> text = simple_statement(body[0]);
  if (!text || !out_.fits(head + ' ' + *text + ';')) return false;
  write_head(head + ' ' + *text + ';', body[0].trailing_comment.empty() ? statement : body[0]);
  return true;
}

void Printer::write_if(const Stmt& statement, const std::string& lead) {
  const ir::If& node = *statement.as<ir::If>();
  const std::string head =
      fmt::format("{}if ({})", lead, condition(node.condition).within(Precedence::conditional));
  if (lead.empty() && node.else_body.empty() && write_on_one_line(head, statement, node.then_body)) return;
  write_head(head + " {", statement);
  write_nested(node.then_body);
  if (node.else_body.size() == 1 && node.else_body[0].as<ir::If>() != nullptr) {
    out_.indent();
    out_.comment(node.else_body[0].comment);
    out_.outdent();
    return write_if(node.else_body[0], "} else ");
  }
  if (!node.else_body.empty()) {
    out_.line("} else {");
    write_nested(node.else_body);
  }
  out_.line("}");
}

/// The first clause of a `for`, if the statements fit in one.
std::optional<std::string> Printer::loop_setup(const Block& setup) {
  if (setup.empty()) return "";
  if (declares(setup[0])) {
    const bool is_one = std::all_of(setup.begin() + 1, setup.end(),
                                    [&](const Stmt& other) { return can_join(setup[0], other); });
    return is_one ? std::optional(joined_declarations(setup)) : std::nullopt;
  }
  std::vector<std::string> steps;
  for (const Stmt& statement : setup) {
    if (statement.as<ir::Evaluate>() == nullptr) return std::nullopt;
    steps.push_back(*simple_statement(statement));
  }
  return listed(steps);
}

void Printer::write_loop(const Stmt& statement) {
  const ir::Loop& node = *statement.as<ir::Loop>();
  const std::optional<std::string> setup = loop_setup(node.setup);
  if (!setup) {
    out_.line("{");
    out_.indent();
    write(node.setup);
  }
  if (node.unroll)
    out_.line(*node.unroll == ir::Loop::unroll_fully ? "#pragma unroll"
                                                     : fmt::format("#pragma unroll {}", *node.unroll));

  const std::string test =
      node.condition ? condition(*node.condition).within(Precedence::conditional) : "true";
  std::string head = node.form == ir::Loop::Form::do_loop ? "do" : "while (" + test + ")";
  if (node.form == ir::Loop::Form::for_loop) {
    head = fmt::format(
        "for ({})",
        aligned(fmt::format("{};{};{}", setup.value_or(""), node.condition ? soft_space + test : "",
                            node.step ? soft_space + expression(*node.step).text : "")));
  }
  const bool tests_last = node.form == ir::Loop::Form::do_loop;
  if (tests_last || !write_on_one_line(head, statement, node.body)) {
    write_head(head + " {", statement);
    write_nested(node.body);
    out_.line(tests_last ? "} while (" + test + ");" : "}");
  }
  if (!setup) {
    out_.outdent();
    out_.line("}");
  }
}

void Printer::write_switch(const Stmt& statement) {
  const ir::Switch& node = *statement.as<ir::Switch>();
  write_head(fmt::format("switch ({}) {{", counted(node.selector).within(Precedence::conditional)),
             statement);
  out_.indent();
  for (const ir::Switch::Case& one : node.cases) {
    std::vector<std::string> labels;
    labels.reserve(one.values.size() + 1);
    for (const ir::Expr& value : one.values) labels.push_back("case " + assigned(value).text + ':');
    if (one.is_default) labels.emplace_back("default:");

    const bool is_scope = one.body.size() == 1 && one.body[0].as<ir::Scope>() != nullptr;
    const Block& body = is_scope ? one.body[0].as<ir::Scope>()->body : one.body;
    const bool has_braces = std::ranges::any_of(body, declares) && !labels.empty();
    if (has_braces) labels.back() += " {";
    if (body.empty() && &one == &node.cases.back() && !labels.empty()) labels.back() += " break;";
    for (const std::string& label : labels) out_.line(label);
    write_nested(body);
    if (has_braces) out_.line("}");
  }
  out_.outdent();
  out_.line("}");
}

}  // namespace crosswarp::emit::c
