// Calls, launches and printing.
#include <fmt/format.h>

#include "emit/rust/formats.hpp"
#include "emit/rust/printer.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::rust {
namespace {

bool calls_external(const ir::Expr& node, std::string_view name) {
  return node.op == ir::Op::call && node.function->is_external && node.function->name == name;
}

bool is_plain_literal(const ir::Expr& node, std::uint64_t value) {
  return node.op == ir::Op::literal && node.bits == value && node.text.empty();
}

bool is_choice_of_texts(const ir::Expr& node) {
  return is_ascii_text(node) || (node.op == ir::Op::select && is_choice_of_texts(node.operands[1]) &&
                                 is_choice_of_texts(node.operands[2]));
}

}  // namespace

Code Printer::call(const ir::Expr& node) {
  const ir::Function& callee = *node.function;
  if (calls_external(node, "printf")) return c_printf(node.operands);
  std::vector<Code> arguments;
  for (size_t i = 0; i < node.operands.size(); ++i) {
    const ir::Expr& given = node.operands[i];
    arguments.push_back(i < callee.parameters.size() ? value_as(given, callee.parameters[i]->type)
                                                     : value(given, Pin::unless_default));
  }
  is_unsafe_ |= callee.is_external;
  if (!callee.is_external || names_.is_in_runtime(&callee)) return called(use(&callee), arguments);
  declare_external(callee);
  return called(callee.name, arguments);
}

Code Printer::launch(const ir::Expr& node) {
  const std::vector<ir::Expr>& parts = node.operands;
  const Code grid = extent(parts[0]);
  Code configuration = called("Launch::new", {grid, extent(parts[1])});
  if (!is_plain_literal(parts[2], 0))
    configuration = method(configuration, "shared_bytes", {value(parts[2])});
  if (parts[3].op != ir::Op::literal) configuration = method(configuration, "stream", {value(parts[3])});
  std::vector<Code> arguments = {configuration};
  for (size_t i = 0; i < node.function->parameters.size(); ++i)
    arguments.push_back(
        value_as(parts[ir::launch_configuration_size + i], node.function->parameters[i]->type));
  return unsafely(called(use(node.function) + "::launch", arguments));
}

/// A `Dim3`, or the number or the pair that converts to one.
Code Printer::extent(const ir::Expr& node) {
  const std::vector<ir::Expr>& parts = node.operands;
  if (node.op != ir::Op::aggregate || parts.size() != 3 || !is_plain_literal(parts[2], 1)) return value(node);
  const auto size = [&](const ir::Expr& given) {
    return value(given, given.op == ir::Op::literal ? Pin::none : Pin::unless_default);
  };
  const Code width = size(parts[0]);
  return is_plain_literal(parts[1], 1) ? width : called("", {width, size(parts[1])});
}

Code Printer::c_printf(std::span<const ir::Expr> arguments) {
  const ir::Expr& format = arguments[0];
  std::vector<Code> codes = {format.op == ir::Op::string
                                 ? Code{'c' + in_quotes(format.text.substr(0, format.text.find('\0')))}
                                 : fit(pointer(format, true), ir::make::string("").type, false)};
  for (const ir::Expr& given : arguments.subspan(1)) codes.push_back(value(given, Pin::unless_default));
  return unsafely(called("printf!", codes));
}

/// Writes the host's `printf` or `fprintf` as one of Rust's macros, if one prints the same.
bool Printer::write_print(const ir::Expr& node) {
  std::span<const ir::Expr> arguments = node.operands;
  std::string name = "print";
  if (calls_external(node, "fprintf")) {
    const ir::Variable* stream = arguments[0].variable;
    if (stream == nullptr || !stream->is_external || (stream->name != "stderr" && stream->name != "stdout"))
      return false;
    if (stream->name == "stderr") name = "eprint";
    arguments = arguments.subspan(1);
  } else if (!calls_external(node, "printf") && !(node.is(ir::Intrinsic::print) && function_->is_host)) {
    return false;
  }
  std::optional<Format> format = translate_format(arguments);
  if (!format) return false;
  const bool ends_line = format->text.ends_with('\n');
  if (ends_line) {
    format->text.pop_back();
    name += "ln";
  }
  std::vector<Code> codes;
  if (!ends_line || !format->text.empty()) codes.push_back({in_quotes(format->text)});
  for (const ir::Expr& given : format->arguments)
    codes.push_back(given.type.is_pointer() ? text_argument(given) : value(given, Pin::unless_default));
  files_[home_].macros.insert(name);
  out_.line(called(name + '!', codes).text + ';');
  return true;
}

Code Printer::text_argument(const ir::Expr& node) {
  if (!is_choice_of_texts(node))
    return unsafely(called("c_text", {value_as(node, ir::make::string("").type)}));
  if (node.op == ir::Op::string) return {in_quotes(node.text)};
  const std::string test = value(node.operands[0]).text;
  const std::string if_true = text_argument(node.operands[1]).text;
  return {fmt::format("if {} {{ {} }} else {{ {} }}", test, if_true, text_argument(node.operands[2]).text),
          Precedence::braced};
}

}  // namespace crosswarp::emit::rust
