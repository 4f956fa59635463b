#include "emit/cuda/printer.hpp"

#include <fmt/format.h>

#include <cmath>

#include "emit/cuda/words.hpp"
#include "ir/make.hpp"
#include "support/text.hpp"

namespace crosswarp::emit::cuda {
namespace {

/// C's `L` gives a `long`, and overloads tell that from a `long long`.
c::Code long_long_literal(const ir::Expr& literal) {
  c::Code code = c::literal_code(literal);
  code.text = contains(code.text, "L") ? replace_all(code.text, "L", "LL") : code.text + "uLL";
  return code;
}

}  // namespace

Printer::Printer(const ir::Module& module) : c::Printer(module, {is_keyword, is_library_function}) {}

std::string Printer::integer_name(const ir::Type& type) const { return number_name(type); }

std::optional<std::string> Printer::built_in_name(const ir::Record& record) const {
  // Releases of CUDA and HIP disagree on the alignment of the vectors of 32 bytes.
  return record.is_vector && record.size < 32 ? std::optional(record.name) : std::nullopt;
}

Printer::Spaces Printer::spaces_of(const ir::Variable& variable) const {
  return {variable.storage == ir::Storage::shared ? "__shared__" : ""};
}

std::string Printer::global(const ir::Variable& variable) {
  return fmt::format("extern __shared__ {} {}[]", type_name(variable.type.element()), names().of(variable));
}

std::string Printer::specifiers(const ir::Function& function) {
  return function.is_kernel ? R"(extern "C" __global__)" : "static __device__";
}

void Printer::write_prelude(c::Writer& out) {
  for (const std::string& header : headers_) out.directive(fmt::format("#include \"crosswarp/{}\"", header));
}

std::vector<c::Code> Printer::exact_operands(const ir::Expr& node) {
  std::vector<c::Code> operands;
  operands.reserve(node.operands.size());
  for (const ir::Expr& operand : node.operands) operands.push_back(expression(operand));
  return operands;
}

c::Code Printer::expression(const ir::Expr& node) {
  if (node.op == ir::Op::literal) {
    if (node.type.is_integer() && node.type.bits() == 64) return long_long_literal(node);
    if (node.type.is_floating() && !std::isfinite(node.floating_value())) include("constants.h");
  }
  // C++ has no compound literals.
  if (node.op == ir::Op::aggregate && node.type.is_record() && !built_in_name(node.type.record())) {
    std::vector<std::string> parts;
    for (const c::Code& part : exact_operands(node)) parts.push_back(part.within(c::Precedence::assignment));
    return {fmt::format("{}{{{}}}", type_name(node.type), c::listed(parts))};
  }
  return c::Printer::expression(node);
}

c::Code Printer::truncation(const ir::Expr& value, const ir::Type& type) {
  // A cast would leave a value that does not fit to the optimiser.
  const std::string name = fmt::format("__{}2{}{}_rz", number_name(value.type), type.is_signed() ? "" : "u",
                                       type.bits() == 64 ? "ll" : "int");
  return c::called(name, {expression(value)});
}

c::Code Printer::reinterpretation(const ir::Expr& value, const ir::Type& type) {
  if (type == ir::u64()) return expression(ir::make::convert(ir::make::bit_cast(value, ir::i64()), type));
  const auto word = [](const ir::Type& one) {
    if (one.is_floating()) return number_name(one);
    return std::string(one.bits() == 64 ? "longlong" : one.is_signed() ? "int" : "uint");
  };
  return c::called(fmt::format("__{}_as_{}", word(value.type), word(type)), {expression(value)});
}

c::Code Printer::built_in_value(const ir::Expr& aggregate) {
  const ir::Record& record = aggregate.type.record();
  std::vector<c::Code> components = assigned_operands(aggregate);
  components.resize(record.fields.size(), {"0"});
  return c::called("make_" + record.name, components);
}

}  // namespace crosswarp::emit::cuda
