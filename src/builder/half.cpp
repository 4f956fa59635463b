// A half is a u16 in the IR, whose arithmetic works on two at a time.
#include <algorithm>
#include <cmath>
#include <limits>

#include "builder/recorder.hpp"

namespace crosswarp::ir {

Half::Half(double value) {
  constexpr double first_to_overflow = 65520;
  const double magnitude = std::fabs(value);
  if (std::isnan(value)) {
    bits = 0x7fff;
    return;
  }
  bits = 0x7c00;
  if (magnitude < first_to_overflow) {
    // The digits include the leading one, which carries into the exponent.
    const int exponent = std::max(std::ilogb(magnitude), -14);
    bits = ((exponent + 14) << 10) + static_cast<int>(std::nearbyint(std::ldexp(magnitude, 10 - exponent)));
  }
  if (std::signbit(value)) bits |= 0x8000;
}

Half::operator float() const {
  const int exponent = bits >> 10 & 31;
  const int fraction = bits & 1023;
  float magnitude =
      std::ldexp(static_cast<float>(exponent == 0 ? fraction : fraction + 1024), std::max(exponent, 1) - 25);
  if (exponent == 31)
    magnitude =
        fraction == 0 ? std::numeric_limits<float>::infinity() : std::numeric_limits<float>::quiet_NaN();
  return (bits & 0x8000) != 0 ? -magnitude : magnitude;
}

}  // namespace crosswarp::ir

namespace crosswarp::builder {
namespace {

Term widened_bits(const Term& half) { return cast(bit_cast(half, u16_kind), u32_kind); }
Term low_half(const Term& pair) { return bit_cast(cast(pair, u16_kind), half_kind); }

/// Two components from `first` on, or the scalar, in one word.
Term pair_of(const Term& value, unsigned first) {
  if (!is_vector(value.kind)) return widened_bits(value);
  return widened_bits(component(value, first)) | widened_bits(component(value, first + 1)) << word(16);
}

Term operate_on_pairs(Operation operation, Terms pairs) {
  using enum ir::Intrinsic;
  if (operation == Operation::subtract) pairs[1] = pairs[1] ^ bit_pattern(u32_kind, 0x80008000);
  const ir::Intrinsic which = operation != Operation::multiply ? half2_add
                              : pairs.size() == 2              ? half2_multiply
                                                               : half2_fma;
  return intrinsic(which, u32_kind, pairs);
}

Term double_to_half(const Term& value) {
  const Helper helper{.name = "half_from_double",
                      .comment = "An inexact float gets an odd last bit, so that it is not taken for a tie.",
                      .parameters = {"value"}};
  return Recorder::current().call(helper, {value}, [](const Terms& given) {
    Recorder& recorder = Recorder::current();
    const Term& exact = given[0];
    const Term rounded = recorder.let("rounded", cast(exact, f32_kind));
    const Term widened = cast(rounded, f64_kind);
    const Term overshot = operate(Operation::abs, {exact}) < operate(Operation::abs, {widened});
    const Term odd = (bit_cast(rounded, u32_kind) - cast(overshot, u32_kind)) | word(1);
    return to_half(select(widened == exact, rounded, bit_cast(odd, f32_kind)));
  });
}

}  // namespace

Term half_to_float(const Term& value) {
  if (!value.is_literal()) return intrinsic(ir::Intrinsic::half_to_float, f32_kind, {value});
  ir::Half half;
  half.bits = value.expression.bits;
  return constant(f32_kind, static_cast<float>(half));
}

Term to_half(const Term& value) {
  if (value.kind == f64_kind) return double_to_half(value);
  return intrinsic(ir::Intrinsic::float_to_half, half_kind, {cast(value, f32_kind)});
}

bool has_half_instruction(Operation operation, const Terms& operands) {
  const Kind kind = operands[0].kind;
  return operation <= Operation::multiply && component_of(kind) == half_kind && kind.count != 3 &&
         std::ranges::all_of(operands, [&](const Term& operand) { return operand.kind == kind; });
}

Term operate_on_halves(Operation operation, const Terms& operands) {
  const Helper helper{.name = helper_name(operands.size() == 3 ? "fma" : name_of(operation), operands)};
  return Recorder::current().call(helper, operands, [&](const Terms& given) {
    Terms results;
    for (unsigned first = 0; first < given[0].kind.count; first += 2) {
      Terms pairs;
      for (const Term& operand : given) pairs.push_back(pair_of(operand, first));
      const Term result = operate_on_pairs(operation, pairs);
      if (!is_vector(given[0].kind)) return low_half(result);
      const Term pair = Recorder::current().let(first == 0 ? "xy" : "zw", result);
      results.push_back(low_half(pair));
      results.push_back(low_half(pair >> word(16)));
    }
    return compose(results);
  });
}

}  // namespace crosswarp::builder
