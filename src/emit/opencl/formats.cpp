#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "emit/opencl/plan.hpp"
#include "ir/make.hpp"
#include "support/text.hpp"

namespace crosswarp::emit::opencl {
namespace {

using ir::Expr;
using ir::Op;

/// Why a printf cannot be ported.
struct BadFormat {
  std::string reason;
  std::string help;
};

BadFormat unknown_format() {
  return {"its format is not known until the kernel runs", "write the whole format as a string literal"};
}

/// Finds the strings that a pointer can be.
class StringTracer {
 public:
  explicit StringTracer(const ir::Module& module) : module_(module) {}

  /// The nodes from which its value can come: strings, and arrays that never change.
  std::map<std::string, Expr> sources_of(const Expr& pointer) {
    trace(pointer);
    return std::move(sources_);
  }

 private:
  void trace(const Expr& node) {
    if (node.op == Op::string) {
      sources_.try_emplace(node.text, node);
    } else if (node.op == Op::select) {
      trace(node.operands[1]);
      trace(node.operands[2]);
    } else if (node.op == Op::convert || node.op == Op::decay || node.op == Op::sequence) {
      trace(node.operands.back());
    } else if (node.op == Op::aggregate && node.type.is_array()) {
      std::string text;
      for (const Expr& element : node.operands) {
        if (element.op != Op::literal) give_up();
        text += static_cast<char>(element.bits);
      }
      sources_.try_emplace(text.substr(0, text.find('\0')), node);
    } else if (node.op == Op::variable) {
      if (seen_.insert(node.variable).second) trace(*node.variable);
    } else if (node.op != Op::literal) {
      give_up();
    }
  }

  void trace(const ir::Variable& variable) {
    const bool is_array = variable.type.is_array();
    if (variable.is_host_visible || (is_array && !variable.type.element().is_const)) give_up();
    if (variable.initial_value) trace(*variable.initial_value);
    for (const ir::Function& function : module_.functions) {
      if (function.is_kernel && std::ranges::count(function.parameters, &variable) > 0) give_up();
      for_each_statement(function.body, [&](const ir::Stmt& statement) {
        const auto* node = statement.as<ir::Declare>();
        if (node != nullptr && node->variable == &variable && node->value) trace(*node->value);
      });
      for_each_expression(function.body, [&](const Expr& node) { trace_change(node, variable); });
    }
  }

  void trace_change(const Expr& node, const ir::Variable& variable) {
    for (size_t i = 0; node.op == Op::call && i < node.operands.size(); ++i) {
      if (node.function->parameters[i] == &variable) trace(node.operands[i]);
    }
    if ((!node.is_store() && node.op != Op::address) || node.operands[0].variable != &variable) return;
    if (node.op != Op::assign) give_up();
    trace(node.operands[1]);
  }

  [[noreturn]] static void give_up() { throw unknown_format(); }

  const ir::Module& module_;
  ir::VariableSet seen_;
  std::map<std::string, Expr> sources_;
};

/// Rewrites a format, and picks the arguments that it reads.
class FormatWriter {
 public:
  FormatWriter(std::string_view format, std::span<const Expr> arguments) : rest_(format), given_(arguments) {}

  Expr make_print() {
    while (!rest_.empty()) {
      const char next = take_one();
      format_ += next;
      if (next == '%') rewrite_conversion();
    }
    arguments_.insert(arguments_.begin(), ir::make::string(format_));
    std::ranges::copy_if(given_, std::back_inserter(arguments_), ir::has_effects);
    return ir::make::intrinsic(ir::Intrinsic::print, std::move(arguments_));
  }

 private:
  char take_one() {
    if (rest_.empty())
      throw BadFormat{"its format ends inside a conversion", "write '%%' for a percent sign"};
    const char first = rest_.front();
    rest_.remove_prefix(1);
    return first;
  }

  std::string_view take_any_of(std::string_view characters) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(characters));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  const Expr& take_argument() {
    if (given_.empty())
      throw BadFormat{"its format needs more arguments", "give each conversion an argument"};
    const Expr& first = given_.front();
    given_ = given_.subspan(1);
    return first;
  }

  void rewrite_conversion() {
    for (const char part : take_any_of("-+ #0123456789.*")) {
      if (part != '*') {
        format_ += part;
        continue;
      }
      const Expr& width = take_argument();
      if (width.op != Op::literal)
        throw BadFormat{"a width or precision of '*' is not a constant", "write the number in the format"};
      const auto number = static_cast<std::int32_t>(width.bits);
      if (number < 0 && format_.ends_with('.')) {
        format_.pop_back();
      } else {
        format_ += std::to_string(number);
      }
    }
    const std::string_view length = take_any_of("hlLzjt");
    const char kind = take_one();
    if (contains("diouxX", {&kind, 1})) {
      const bool is_wide = !length.empty() && length.front() != 'h';
      format_ += is_wide ? "l" : length;
      add_integer(is_wide ? 64 : 32);
    } else if (contains("fFeEgGaAcsp", {&kind, 1})) {
      arguments_.push_back(take_argument());
    } else if (kind != '%') {
      throw BadFormat{fmt::format("OpenCL has no conversion '%{}'", kind),
                      "print the value as a number, a character or a string"};
    }
    format_ += kind;
  }

  void add_integer(unsigned bits) {
    const Expr& value = take_argument();
    const bool needs_change =
        !value.type.is_floating() && (value.type.bits() != bits || value.type.is_pointer());
    arguments_.push_back(
        needs_change ? ir::make::convert(value, ir::Type::integer(bits, value.type.is_signed())) : value);
  }

  std::string_view rest_;
  std::span<const Expr> given_;
  std::string format_;
  std::vector<Expr> arguments_;
};

/// One printf for each format that it can have, chosen by the format's address.
Expr mended_print(const Expr& print, const ir::Module& module) {
  const Expr& format = print.operands[0];
  const std::map<std::string, Expr> sources = StringTracer(module).sources_of(format);
  const bool can_compare = !has_effects(format) && std::ranges::all_of(sources, [](const auto& source) {
    return source.second.op == Op::string;
  });
  if (sources.empty() || (sources.size() > 1 && !can_compare)) throw unknown_format();

  std::optional<Expr> choice;
  for (const auto& [text, source] : sources) {
    Expr one = FormatWriter(text, std::span(print.operands).subspan(1)).make_print();
    choice = choice ? ir::make::select(ir::make::binary(Op::equal, format, source), std::move(one),
                                       std::move(*choice))
                    : std::move(one);
  }
  // CUDA's returns the number of arguments.
  Expr count = ir::make::integer(ir::i32(), print.operands.size() - 1);
  return ir::make::sequence(ir::make::list(format, std::move(*choice), std::move(count)));
}

}  // namespace

void mend_formats(ir::Module& module, Plan& plan) {
  for (ir::Function& function : module.functions) {
    for_each_statement(function.body, [&](ir::Stmt& statement) {
      const auto mend = [&](Expr& node) {
        if (!node.is(ir::Intrinsic::print)) return;
        try {
          node = mended_print(node, module);
        } catch (const BadFormat& fault) {
          plan.diagnostics.push_back(ir::diagnose(
              statement.location.file ? statement.location : function.location, Code::unsupported_construct,
              "this printf cannot be ported: " + fault.reason, fault.help));
        }
      };
      for_each_root(statement, [&](Expr& root) { for_each_expression(root, mend); });
    });
  }
}

}  // namespace crosswarp::emit::opencl
