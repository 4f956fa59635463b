// Arithmetic and conversions with a chosen rounding.
#include <cfenv>
#include <cmath>
#include <cstdint>

namespace crosswarp::simulator {
namespace {

template <class Value>
Value through_memory(Value value) {
  const volatile Value copy = value;
  return copy;
}

/// The operands and result pass through volatile variables, which keeps the operation between the mode's
/// changes.
template <class Result, class Operation, class... Operand>
Result with_rounding(int mode, Operation operation, Operand... operands) {
  const int earlier = std::fegetround();
  std::fesetround(mode);
  const Result result = through_memory(operation(through_memory(operands)...));
  std::fesetround(earlier);
  return result;
}

}  // namespace

#define CW_DEFINE_ROUNDED_OPERATIONS(Real, suffix, mode)                                                 \
  Real __ocml_add_##suffix(Real a, Real b) {                                                             \
    return with_rounding<Real>(mode, [](Real x, Real y) { return x + y; }, a, b);                        \
  }                                                                                                      \
  Real __ocml_sub_##suffix(Real a, Real b) {                                                             \
    return with_rounding<Real>(mode, [](Real x, Real y) { return x - y; }, a, b);                        \
  }                                                                                                      \
  Real __ocml_mul_##suffix(Real a, Real b) {                                                             \
    return with_rounding<Real>(mode, [](Real x, Real y) { return x * y; }, a, b);                        \
  }                                                                                                      \
  Real __ocml_div_##suffix(Real a, Real b) {                                                             \
    return with_rounding<Real>(mode, [](Real x, Real y) { return x / y; }, a, b);                        \
  }                                                                                                      \
  Real __ocml_sqrt_##suffix(Real a) {                                                                    \
    return with_rounding<Real>(mode, [](Real x) { return std::sqrt(x); }, a);                            \
  }                                                                                                      \
  Real __ocml_fma_##suffix(Real a, Real b, Real c) {                                                     \
    return with_rounding<Real>(mode, [](Real x, Real y, Real z) { return std::fma(x, y, z); }, a, b, c); \
  }

// A long double holds every operand exactly, so the conversion rounds once.
#define CW_DEFINE_CONVERSION(To, From, suffix, mode)                                          \
  To __ocml_cvt##suffix(From a) {                                                             \
    return with_rounding<To>(                                                                 \
        mode, [](long double x) { return static_cast<To>(x); }, static_cast<long double>(a)); \
  }

#define CW_DEFINE_ROUNDING(name, mode)                             \
  CW_DEFINE_ROUNDED_OPERATIONS(float, name##_f32, mode)            \
  CW_DEFINE_ROUNDED_OPERATIONS(double, name##_f64, mode)           \
  CW_DEFINE_CONVERSION(float, double, name##_f32_f64, mode)        \
  CW_DEFINE_CONVERSION(float, std::int32_t, name##_f32_s32, mode)  \
  CW_DEFINE_CONVERSION(float, std::uint32_t, name##_f32_u32, mode) \
  CW_DEFINE_CONVERSION(float, std::int64_t, name##_f32_s64, mode)  \
  CW_DEFINE_CONVERSION(float, std::uint64_t, name##_f32_u64, mode) \
  CW_DEFINE_CONVERSION(double, std::int64_t, name##_f64_s64, mode) \
  CW_DEFINE_CONVERSION(double, std::uint64_t, name##_f64_u64, mode)

extern "C" {
CW_DEFINE_ROUNDING(rte, FE_TONEAREST)
CW_DEFINE_ROUNDING(rtn, FE_DOWNWARD)
CW_DEFINE_ROUNDING(rtp, FE_UPWARD)
CW_DEFINE_ROUNDING(rtz, FE_TOWARDZERO)
}

}  // namespace crosswarp::simulator
