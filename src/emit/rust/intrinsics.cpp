// Each intrinsic is a method of a number, or a function of runtime/rust/src/device.
#include <fmt/format.h>

#include <algorithm>

#include "emit/rust/printer.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::rust {
namespace {

using ir::Intrinsic;

/// One that starts with a dot is a method. Those with no row are `math::NAME`.
constexpr auto spellings = std::to_array<std::pair<ir::Intrinsic, std::string_view>>({
    {Intrinsic::thread_index, "thread_idx"},
    {Intrinsic::block_index, "block_idx"},
    {Intrinsic::block_size, "block_dim"},
    {Intrinsic::grid_size, "grid_dim"},
    {Intrinsic::lane_index, "warp::lane"},
    {Intrinsic::barrier, "sync_threads"},
    {Intrinsic::barrier_count, "thread::sync_threads_count"},
    {Intrinsic::fence_block, "thread::fence_block"},
    {Intrinsic::fence_device, "thread::fence_device"},
    {Intrinsic::fence_system, "thread::fence_system"},
    {Intrinsic::active_mask, "warp::active_mask"},
    {Intrinsic::warp_barrier, "warp::sync"},
    {Intrinsic::warp_step, "warp::step"},
    {Intrinsic::in_step, "warp::in_step"},
    {Intrinsic::ballot, "warp::ballot"},
    {Intrinsic::shuffle, "warp::shuffle"},
    {Intrinsic::shuffle_up, "warp::shuffle_up"},
    {Intrinsic::shuffle_down, "warp::shuffle_down"},
    {Intrinsic::shuffle_xor, "warp::shuffle_xor"},
    {Intrinsic::atomic_add, "atomic::add"},
    {Intrinsic::atomic_exchange, "atomic::exchange"},
    {Intrinsic::atomic_min, "atomic::min"},
    {Intrinsic::atomic_max, "atomic::max"},
    {Intrinsic::atomic_and, "atomic::and"},
    {Intrinsic::atomic_or, "atomic::or"},
    {Intrinsic::atomic_xor, "atomic::xor"},
    {Intrinsic::atomic_compare_exchange, "atomic::compare_exchange"},
    {Intrinsic::atomic_wrapping_increment, "atomic::wrapping_increment"},
    {Intrinsic::atomic_wrapping_decrement, "atomic::wrapping_decrement"},
    {Intrinsic::copy_bytes, "memory::memcpy"},
    {Intrinsic::fill_bytes, "memory::memset"},
    {Intrinsic::load_read_only, "memory::load_read_only"},
    {Intrinsic::is_shared, "memory::is_shared"},
    {Intrinsic::is_private, "memory::is_local"},
    {Intrinsic::allocate, "memory::malloc"},
    {Intrinsic::release, "memory::free"},
    {Intrinsic::fail_assertion, "thread::fail_assertion"},
    {Intrinsic::trap, "thread::trap"},
    {Intrinsic::clock, "thread::clock"},
    {Intrinsic::multiply_high, "bits::multiply_high"},
    {Intrinsic::byte_permute, "bits::byte_permute"},
    {Intrinsic::half_to_float, "half::to_f32"},
    {Intrinsic::float_to_half, "half::from_f32"},
    {Intrinsic::half2_add, "half::add2"},
    {Intrinsic::half2_multiply, "half::multiply2"},
    {Intrinsic::half2_fma, "half::fma2"},
    {Intrinsic::popcount, ".count_ones"},
    {Intrinsic::leading_zeros, ".leading_zeros"},
    {Intrinsic::reverse_bits, ".reverse_bits"},
    {Intrinsic::shift_left_clamped, ".unbounded_shl"},
    {Intrinsic::shift_right_clamped, ".unbounded_shr"},
    {Intrinsic::min, ".min"},
    {Intrinsic::max, ".max"},
    {Intrinsic::abs, ".abs"},
    {Intrinsic::acos, ".acos"},
    {Intrinsic::asin, ".asin"},
    {Intrinsic::atan, ".atan"},
    {Intrinsic::atan2, ".atan2"},
    {Intrinsic::cbrt, ".cbrt"},
    {Intrinsic::ceil, ".ceil"},
    {Intrinsic::copysign, ".copysign"},
    {Intrinsic::cos, ".cos"},
    {Intrinsic::cosh, ".cosh"},
    {Intrinsic::exp, ".exp"},
    {Intrinsic::exp2, ".exp2"},
    {Intrinsic::expm1, ".exp_m1"},
    {Intrinsic::fabs, ".abs"},
    {Intrinsic::floor, ".floor"},
    {Intrinsic::fma, ".mul_add"},
    {Intrinsic::fmax, ".max"},
    {Intrinsic::fmin, ".min"},
    {Intrinsic::hypot, ".hypot"},
    {Intrinsic::isfinite, ".is_finite"},
    {Intrinsic::isinf, ".is_infinite"},
    {Intrinsic::isnan, ".is_nan"},
    {Intrinsic::isnormal, ".is_normal"},
    {Intrinsic::log, ".ln"},
    {Intrinsic::log10, ".log10"},
    {Intrinsic::log1p, ".ln_1p"},
    {Intrinsic::log2, ".log2"},
    {Intrinsic::pow, ".powf"},
    {Intrinsic::rint, ".round_ties_even"},
    {Intrinsic::round, ".round"},
    {Intrinsic::signbit, ".is_sign_negative"},
    {Intrinsic::sin, ".sin"},
    {Intrinsic::sinh, ".sinh"},
    {Intrinsic::sqrt, ".sqrt"},
    {Intrinsic::tan, ".tan"},
    {Intrinsic::tanh, ".tanh"},
    {Intrinsic::trunc, ".trunc"},
});

std::string spelling_of(ir::Intrinsic which) {
  const auto* row = std::ranges::find(spellings, which, &decltype(spellings)::value_type::first);
  return row == spellings.end() ? fmt::format("math::{}", to_string(which)) : std::string(row->second);
}

/// The operand whose type the function is generic over, if nothing else shows that type.
const ir::Expr* generic_operand(const ir::Expr& node) {
  if (node.intrinsic >= Intrinsic::shuffle && node.intrinsic <= Intrinsic::shuffle_xor)
    return &node.operands[1];
  const bool is_fast = node.intrinsic >= Intrinsic::fast_exp && node.intrinsic <= Intrinsic::fast_divide;
  return node.is(Intrinsic::in_step) || node.is(Intrinsic::multiply_high) ||
                 (node.intrinsic >= Intrinsic::add_unfused && !is_fast)
             ? node.operands.data()
             : nullptr;
}

bool only_reads(const ir::Expr& node, size_t operand) {
  return node.is(Intrinsic::copy_bytes)
             ? operand == 1
             : effect_of(node.intrinsic) < ir::Effect::writes || node.is(Intrinsic::fail_assertion);
}

}  // namespace

Code Printer::intrinsic(const ir::Expr& node) {
  const std::vector<ir::Expr>& parts = node.operands;
  if (node.is(Intrinsic::print)) return c_printf(parts);
  // Both back ends let a thread wait for any other, and count no thread that has returned.
  if (node.is(Intrinsic::warps_can_wait)) return {"true"};
  if (node.is(Intrinsic::any_thread)) return value(parts[0]);
  if (node.is(Intrinsic::abs) && !node.type.is_signed()) return value(parts[0], Pin::always);
  const std::string name = spelling_of(node.intrinsic);
  if (node.intrinsic <= Intrinsic::grid_size) return {fmt::format("{}().{}", name, "xyz"[parts[0].bits])};
  if (!name.starts_with('.')) return runtime_call(node, name);

  std::vector<Code> arguments;
  for (const ir::Expr& given : std::span(parts).subspan(1)) arguments.push_back(value(given));
  const Code result = method_of(parts[0], name.substr(1), std::move(arguments));
  return node.is(Intrinsic::popcount) || node.is(Intrinsic::leading_zeros) ? cast(result, "i32") : result;
}

Code Printer::runtime_call(const ir::Expr& node, std::string name) {
  if (const ir::Expr* generic = generic_operand(node); generic != nullptr && is_untyped(*generic))
    name += fmt::format("::<{}>", type(generic->type));
  std::vector<Code> arguments;
  for (const ir::Expr& given : node.operands) {
    if (!given.type.is_pointer() || node.is(Intrinsic::in_step)) {
      arguments.push_back(value(given));
      continue;
    }
    const ir::Type& element = node.is(Intrinsic::load_read_only) ? node.type : given.type.element();
    const ir::Type wanted = ir::Type::pointer_to(ir::with_const(element, only_reads(node, arguments.size())));
    const bool is_known =
        element.is_void() || (given.op != ir::Op::convert && is_same_in_rust(given.type.element(), element));
    arguments.push_back(unsafely(is_known ? value_as(given, wanted)
                                          : fit(pointer(given, points_to_const(wanted)), wanted, false)));
  }
  is_unsafe_ |= node.is(Intrinsic::allocate);
  return called(name, arguments);
}

}  // namespace crosswarp::emit::rust
