#include "emit/opencl/printer.hpp"

#include <fmt/format.h>

#include "emit/opencl/positions.hpp"
#include "emit/opencl/words.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::opencl {
namespace {

std::string_view space_keyword(Space space) {
  if (space == Space::global) return "__global";
  if (space == Space::local) return "__local";
  return space == Space::constant ? "__constant" : "";
}

/// The type of OpenCL's result, which for some functions of integers is not CUDA's.
ir::Type built_in_result(const ir::Expr& call) {
  if (call.is(ir::Intrinsic::abs)) return ir::Type::integer(call.type.bits(), false);
  const bool counts_bits = call.is(ir::Intrinsic::popcount) || call.is(ir::Intrinsic::leading_zeros);
  return counts_bits ? call.operands[0].type : call.type;
}

}  // namespace

Printer::Printer(const ir::Module& module, const Plan& plan)
    : c::Printer(module, {is_keyword, is_built_in_function}),
      plan_(plan),
      wide_nodes_(find_wide_nodes(module)) {}

std::string Printer::integer_name(const ir::Type& type) const { return number_name(type); }

std::optional<std::string> Printer::built_in_name(const ir::Record& record) const {
  const auto found = plan_.built_in_records.find(&record);
  return found == plan_.built_in_records.end() ? std::nullopt : std::optional(found->second);
}

bool Printer::is_predefined(const ir::Expr& literal) const { return is_predefined_constant(literal); }

Printer::Spaces Printer::spaces_of(const ir::Variable& variable) const {
  const auto target = plan_.targets.find(&variable);
  return {space_keyword(plan_.space_of(variable)),
          target == plan_.targets.end() ? "" : space_keyword(target->second)};
}

std::string Printer::specifiers(const ir::Function& function) {
  if (function.is_kernel) {
    if (!plan_.kernels.at(&function).uses_warps) return "__kernel";
    include("warp.h");
    return "CW_USES_WARPS __kernel";
  }
  if (function.inlining == ir::Function::Inlining::never) return "static CW_NOINLINE";
  return function.inlining == ir::Function::Inlining::always ? "static CW_INLINE" : "static";
}

void Printer::include(std::string_view header) {
  if (!header.empty()) headers_.insert(fmt::format("kernel/{}", header));
}

void Printer::write_prelude(c::Writer& out) {
  include("thread.h");
  for (const std::string& header : headers_) out.directive(fmt::format("#include \"crosswarp/{}\"", header));
  out.blank_line();
  for (const Diagnostic& diagnostic : plan_.diagnostics) {
    if (diagnostic.severity == Severity::error)
      out.directive("#error " + c::string_literal(fmt::format("crosswarp {}: {}", to_string(diagnostic.code),
                                                              diagnostic.message)));
  }
}

c::Code Printer::expression(const ir::Expr& node) {
  const std::optional<Position> position = as_position(node, plan_.in_flat_groups.contains(function()));
  if (!position) return c::Printer::expression(node);
  const c::Code call = c::called(position->function, {{std::to_string(position->dimension)}});
  return wide_nodes_.contains(&node) ? call : c::prefixed("(uint)", call);
}

c::Code Printer::intrinsic(const ir::Expr& node) {
  if (node.intrinsic <= ir::Intrinsic::grid_size)
    return c::called(fmt::format("cw_{}", to_string(node.intrinsic)), {assigned(node.operands[0])});
  if (node.is(ir::Intrinsic::barrier)) return {"barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"};
  if (node.is(ir::Intrinsic::load_read_only)) return expression(ir::make::dereference(node.operands[0]));

  std::vector<c::Code> arguments;
  if (takes_status(node)) arguments.push_back({names().of(*plan_.status.at(function()))});
  for (const ir::Expr& argument : node.operands) arguments.push_back(argument_of(node, argument));
  const Spelling spelling = spelling_of(node.intrinsic);
  include(spelling.header);
  const c::Code call = c::called(spelling.name, arguments);
  return built_in_result(node) == node.type || wide_nodes_.contains(&node)
             ? call
             : c::prefixed('(' + type_name(node.type) + ')', call);
}

c::Code Printer::argument_of(const ir::Expr& call, const ir::Expr& argument) {
  if (call.is(ir::Intrinsic::print)) {
    const bool is_promotion =
        argument.op == ir::Op::convert && argument.type.is_number() &&
        (argument.type == ir::f64() ? argument.operands[0].type == ir::f32()
                                    : argument.type == ir::i32() && argument.operands[0].type.bits() < 32);
    return expression(is_promotion ? argument.operands[0] : argument);
  }
  // An argument that chooses among overloads must have its exact type. The others convert.
  const bool is_overloaded =
      call.intrinsic < ir::Intrinsic::copy_bytes || call.intrinsic > ir::Intrinsic::trap;
  const bool is_shuffle =
      call.intrinsic >= ir::Intrinsic::shuffle && call.intrinsic <= ir::Intrinsic::shuffle_xor;
  const bool is_shift =
      call.is(ir::Intrinsic::shift_left_clamped) || call.is(ir::Intrinsic::shift_right_clamped);
  const bool chooses_overload = is_shuffle || is_shift ? &argument == &call.operands[is_shuffle ? 1 : 0]
                                                       : is_overloaded && !argument.type.is_boolean();
  return chooses_overload ? expression(argument) : assigned(argument);
}

c::Code Printer::truncation(const ir::Expr& value, const ir::Type& type) {
  // CUDA saturates to 32 bits, and then drops those that do not fit.
  const ir::Type wide = ir::Type::integer(std::max(type.bits(), 32U), type.is_signed());
  const c::Code call = c::called(fmt::format("convert_{}_sat", number_name(wide)), {expression(value)});
  return wide == type ? call : c::prefixed('(' + number_name(type) + ')', call);
}

c::Code Printer::reinterpretation(const ir::Expr& value, const ir::Type& type) {
  return c::called("as_" + number_name(type), {expression(value)});
}

c::Code Printer::built_in_value(const ir::Expr& aggregate) {
  const ir::Record& record = aggregate.type.record();
  std::vector<c::Code> components = assigned_operands(aggregate);
  components.resize(components.empty() ? 1 : record.fields.size(),
                    assigned(ir::make::zero(record.fields[0].type)));
  return {c::called('(' + *built_in_name(record) + ')', components).text, c::Precedence::prefix};
}

}  // namespace crosswarp::emit::opencl
