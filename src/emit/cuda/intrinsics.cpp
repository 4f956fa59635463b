#include <fmt/format.h>

#include <array>

#include "emit/cuda/printer.hpp"
#include "emit/cuda/words.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::cuda {
namespace {

using ir::Intrinsic;

bool is_atomic(Intrinsic which) {
  return which >= Intrinsic::atomic_add && which <= Intrinsic::atomic_compare_exchange;
}

/// Whether CUDA has this atomic function of 64 bits only for unsigned integers.
bool lacks_overload(const ir::Expr& node) {
  if (!is_atomic(node.intrinsic) || node.is(Intrinsic::atomic_min) || node.is(Intrinsic::atomic_max))
    return false;
  return node.type == ir::i64() || (node.type == ir::f64() && node.is(Intrinsic::atomic_exchange));
}

ir::Expr on_unsigned_bits(const ir::Expr& atomic) {
  std::vector<ir::Expr> operands = atomic.operands;
  for (ir::Expr& operand : operands) {
    operand = operand.type.is_pointer()
                  ? ir::make::convert(std::move(operand), ir::Type::pointer_to(ir::u64()))
                  : ir::make::bit_cast(std::move(operand), ir::u64());
  }
  return ir::make::bit_cast(ir::make::intrinsic(atomic.intrinsic, std::move(operands)), atomic.type);
}

/// The type of CUDA's result, which for some functions of integers is not the IR's.
ir::Type result_of(const ir::Expr& call) {
  return call.is(Intrinsic::reverse_bits) ? ir::Type::integer(call.type.bits(), false) : call.type;
}

}  // namespace

c::Code Printer::runtime_call(const ir::Expr& node, std::string_view header) {
  include(header);
  return c::called(fmt::format("cw_{}", to_string(node.intrinsic)), assigned_operands(node));
}

c::Code Printer::intrinsic(const ir::Expr& node) {
  if (node.intrinsic <= Intrinsic::grid_size) {
    constexpr std::array positions = {"threadIdx", "blockIdx", "blockDim", "gridDim"};
    return {fmt::format("{}.{}", positions.at(static_cast<size_t>(node.intrinsic)),
                        "xyz"[node.operands[0].bits])};
  }
  if (node.is(Intrinsic::lane_index)) return runtime_call(node, "warp.h");
  if (node.intrinsic >= Intrinsic::half_to_float && node.intrinsic <= Intrinsic::half2_fma)
    return runtime_call(node, "half.h");
  if (lacks_overload(node)) return expression(on_unsigned_bits(node));

  std::vector<c::Code> arguments = exact_operands(node);
  if (node.is(Intrinsic::shuffle)) {
    arguments[2] = assigned(node.operands[2]);
    if (arguments.back().text == "32") arguments.pop_back();
  }
  const c::Code call = c::called(spelling_of(node), arguments);
  return result_of(node) == node.type ? call : c::prefixed('(' + type_name(node.type) + ')', call);
}

}  // namespace crosswarp::emit::cuda
