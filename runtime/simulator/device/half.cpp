// ROCm's math library in half precision, and the conversions to bfloat16 that LLVM calls on a CPU.
#include <bit>
#include <cmath>
#include <cstdint>

namespace crosswarp::simulator {

using Half = _Float16;

template <class Element>
struct Pair {
  Element x, y;
};

namespace {

/// The next half, if rounding `exact` to `nearest` went against the direction, which is 1 for up and -1 for
/// down.
Half round_toward(float exact, float direction) {
  const auto nearest = static_cast<Half>(exact);
  if (!((exact - static_cast<float>(nearest)) * direction > 0)) return nearest;
  const bool grows = std::signbit(exact) == (direction < 0);
  return std::bit_cast<Half>(
      static_cast<std::uint16_t>(std::bit_cast<std::uint16_t>(nearest) + (grows ? 1 : -1)));
}

/// A double's 53 bits do not always hold the sum. Rounding it to an odd last bit keeps a second rounding
/// exact.
Half fused_multiply_add(Half a, Half b, Half c) {
  const double product = static_cast<double>(a) * static_cast<double>(b);
  const auto addend = static_cast<double>(c);
  double sum = product + addend;
  const double error =
      std::fabs(product) > std::fabs(addend) ? (product - sum) + addend : (addend - sum) + product;
  if (std::isfinite(sum) && error != 0 && std::bit_cast<std::uint64_t>(sum) % 2 == 0) {
    sum = std::nextafter(sum, error * INFINITY);
  }
  return static_cast<Half>(sum);
}

/// A bfloat16 is returned in the register in which a half is.
Half bfloat16_bits(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  const std::uint32_t rounded = std::isnan(value) ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1);
  return std::bit_cast<Half>(static_cast<std::uint16_t>(rounded >> 16));
}

}  // namespace

#define CW_DEFINE_HALF_MATH(name, value)                                       \
  Half __ocml_##name##_f16(Half operand) {                                     \
    const auto x = static_cast<double>(operand);                               \
    return static_cast<Half>(value);                                           \
  }                                                                            \
  void __ocml_##name##_2f16(Pair<Half>& result, const Pair<Half>& operand) {   \
    result = {__ocml_##name##_f16(operand.x), __ocml_##name##_f16(operand.y)}; \
  }

extern "C" {

CW_DEFINE_HALF_MATH(ceil, std::ceil(x))
CW_DEFINE_HALF_MATH(cos, std::cos(x))
CW_DEFINE_HALF_MATH(exp, std::exp(x))
CW_DEFINE_HALF_MATH(exp10, ::exp10(x))
CW_DEFINE_HALF_MATH(exp2, std::exp2(x))
CW_DEFINE_HALF_MATH(fabs, std::fabs(x))
CW_DEFINE_HALF_MATH(floor, std::floor(x))
CW_DEFINE_HALF_MATH(log, std::log(x))
CW_DEFINE_HALF_MATH(log10, std::log10(x))
CW_DEFINE_HALF_MATH(log2, std::log2(x))
CW_DEFINE_HALF_MATH(rint, std::rint(x))
CW_DEFINE_HALF_MATH(rsqrt, 1 / std::sqrt(x))
CW_DEFINE_HALF_MATH(sin, std::sin(x))
CW_DEFINE_HALF_MATH(sqrt, std::sqrt(x))
CW_DEFINE_HALF_MATH(trunc, std::trunc(x))

float __ocml_fmax_f32(float a, float b);
float __ocml_fmin_f32(float a, float b);

Half __ocml_fmax_f16(Half a, Half b) {
  return static_cast<Half>(__ocml_fmax_f32(static_cast<float>(a), static_cast<float>(b)));
}
Half __ocml_fmin_f16(Half a, Half b) {
  return static_cast<Half>(__ocml_fmin_f32(static_cast<float>(a), static_cast<float>(b)));
}
Half __ocml_pown_f16(Half x, int n) { return static_cast<Half>(std::pow(static_cast<double>(x), n)); }
Half __ocml_fma_f16(Half a, Half b, Half c) { return fused_multiply_add(a, b, c); }
int __ocml_isinf_f16(Half x) { return std::isinf(static_cast<float>(x)) ? 1 : 0; }
int __ocml_isnan_f16(Half x) { return std::isnan(static_cast<float>(x)) ? 1 : 0; }

void __ocml_pown_2f16(Pair<Half>& result, const Pair<Half>& x, const Pair<short>& n) {
  result = {__ocml_pown_f16(x.x, n.x), __ocml_pown_f16(x.y, n.y)};
}
void __ocml_fma_2f16(Pair<Half>& result, const Pair<Half>& a, const Pair<Half>& b, const Pair<Half>& c) {
  result = {fused_multiply_add(a.x, b.x, c.x), fused_multiply_add(a.y, b.y, c.y)};
}

// As in OpenCL, a true element of a vector is -1.
void __ocml_isinf_2f16(Pair<short>& result, const Pair<Half>& x) {
  result = {static_cast<short>(-__ocml_isinf_f16(x.x)), static_cast<short>(-__ocml_isinf_f16(x.y))};
}
void __ocml_isnan_2f16(Pair<short>& result, const Pair<Half>& x) {
  result = {static_cast<short>(-__ocml_isnan_f16(x.x)), static_cast<short>(-__ocml_isnan_f16(x.y))};
}

[[gnu::alias("__ocml_fma_f16")]] decltype(__ocml_fma_f16) __cw_fma_f16;
[[gnu::alias("__ocml_fma_2f16")]] decltype(__ocml_fma_2f16) __cw_fma_v2f16;
Half __cw_amdgcn_rcp_f16(Half x) { return static_cast<Half>(1 / static_cast<double>(x)); }
Half __cw_canonicalize_f16(Half x) { return x != x ? x + x : x; }

float __ockl_fdot2(const Pair<Half>& a, const Pair<Half>& b, float c, bool saturates) {
  const auto sum = static_cast<float>(static_cast<double>(a.x) * static_cast<double>(b.x) +
                                      static_cast<double>(a.y) * static_cast<double>(b.y) + c);
  return saturates ? std::fmin(std::fmax(sum, 0.0F), 1.0F) : sum;
}

Half __ocml_cvtrtp_f16_f32(float x) { return round_toward(x, 1); }
Half __ocml_cvtrtn_f16_f32(float x) { return round_toward(x, -1); }
Half __ocml_cvtrtz_f16_f32(float x) { return round_toward(x, x < 0 ? 1 : -1); }
void __cw_amdgcn_cvt_pkrtz(Pair<Half>& result, float x, float y) {
  result = {__ocml_cvtrtz_f16_f32(x), __ocml_cvtrtz_f16_f32(y)};
}

// libgcc has these from version 13 on.
Half __truncsfbf2(float x) { return bfloat16_bits(x); }
Half __truncdfbf2(double x) {
  auto narrow = static_cast<float>(x);
  if (narrow != x && std::bit_cast<std::uint32_t>(narrow) % 2 == 0)
    narrow = std::nextafter(narrow, x > narrow ? INFINITY : -INFINITY);
  return bfloat16_bits(narrow);
}

}  // extern "C"

}  // namespace crosswarp::simulator
