#pragma once

#include <crosswarp/ir/values.hpp>

/// Functions of numbers. Those that give their operands' type also take vectors, by components.
namespace crosswarp::ir {
inline namespace v1 {

/// Of floating operands, a number is preferred to NaN.
template <class A, class B>
  requires Matching<A, B> && Numbers<TypeOf<A, B>>
Value<TypeOf<A, B>> min(const A& a, const B& b) {
  return detail::operated<TypeOf<A, B>>(detail::Operation::min, a, b);
}

template <class A, class B>
  requires Matching<A, B> && Numbers<TypeOf<A, B>>
Value<TypeOf<A, B>> max(const A& a, const B& b) {
  return detail::operated<TypeOf<A, B>>(detail::Operation::max, a, b);
}

template <InKernel X, class Low, class High>
  requires Matching<X, Low, High> && Numbers<TypeOf<X>>
auto clamp(const X& value, const Low& low, const High& high) {
  return v1::min(v1::max(value, low), high);
}

template <InKernel X>
  requires Numbers<TypeOf<X>>
Value<TypeOf<X>> abs(const X& value) {
  return detail::operated<TypeOf<X>>(detail::Operation::abs, value);
}

template <class A, class B, Vector T = TypeOf<A, B>>
  requires OperandOf<A, T> && OperandOf<B, T>
Value<ComponentOf<T>> dot(const A& a, const B& b) {
  const std::array handles{detail::handle_as<T>(a), detail::handle_as<T>(b)};
  return Value<ComponentOf<T>>(detail::dot_product(handles[0], handles[1]));
}

/// A 32-bit or 64-bit integer.
template <class T>
concept Word = Integer<T> && sizeof(T) >= 4;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a concept
#define CROSSWARP_FUNCTION(name, arity, Family, Result)                             \
  template <class... Xs, class T = TypeOf<Xs...>>                                   \
    requires(sizeof...(Xs) == (arity)) && Matching<Xs...> && Family<T>              \
  Value<Result> name(const Xs&... operands) {                                       \
    return Value<Result>(detail::math(#name, {detail::handle_as<T>(operands)...})); \
  }
// NOLINTEND(bugprone-macro-parentheses)

CROSSWARP_FUNCTION(sqrt, 1, Floats, T)
CROSSWARP_FUNCTION(rsqrt, 1, Floats, T)
CROSSWARP_FUNCTION(cbrt, 1, Floats, T)
CROSSWARP_FUNCTION(exp, 1, Floats, T)
CROSSWARP_FUNCTION(exp2, 1, Floats, T)
CROSSWARP_FUNCTION(exp10, 1, Floats, T)
CROSSWARP_FUNCTION(expm1, 1, Floats, T)
CROSSWARP_FUNCTION(log, 1, Floats, T)
CROSSWARP_FUNCTION(log2, 1, Floats, T)
CROSSWARP_FUNCTION(log10, 1, Floats, T)
CROSSWARP_FUNCTION(log1p, 1, Floats, T)
CROSSWARP_FUNCTION(sin, 1, Floats, T)
CROSSWARP_FUNCTION(cos, 1, Floats, T)
CROSSWARP_FUNCTION(tan, 1, Floats, T)
CROSSWARP_FUNCTION(sinpi, 1, Floats, T)
CROSSWARP_FUNCTION(cospi, 1, Floats, T)
CROSSWARP_FUNCTION(asin, 1, Floats, T)
CROSSWARP_FUNCTION(acos, 1, Floats, T)
CROSSWARP_FUNCTION(atan, 1, Floats, T)
CROSSWARP_FUNCTION(sinh, 1, Floats, T)
CROSSWARP_FUNCTION(cosh, 1, Floats, T)
CROSSWARP_FUNCTION(tanh, 1, Floats, T)
CROSSWARP_FUNCTION(asinh, 1, Floats, T)
CROSSWARP_FUNCTION(acosh, 1, Floats, T)
CROSSWARP_FUNCTION(atanh, 1, Floats, T)
CROSSWARP_FUNCTION(erf, 1, Floats, T)
CROSSWARP_FUNCTION(erfc, 1, Floats, T)
CROSSWARP_FUNCTION(lgamma, 1, Floats, T)
CROSSWARP_FUNCTION(tgamma, 1, Floats, T)
CROSSWARP_FUNCTION(floor, 1, Floats, T)
CROSSWARP_FUNCTION(ceil, 1, Floats, T)
CROSSWARP_FUNCTION(trunc, 1, Floats, T)
CROSSWARP_FUNCTION(round, 1, Floats, T)
CROSSWARP_FUNCTION(rint, 1, Floats, T)
CROSSWARP_FUNCTION(fabs, 1, Floats, T)
CROSSWARP_FUNCTION(pow, 2, Floats, T)
CROSSWARP_FUNCTION(atan2, 2, Floats, T)
CROSSWARP_FUNCTION(hypot, 2, Floats, T)
CROSSWARP_FUNCTION(fmod, 2, Floats, T)
CROSSWARP_FUNCTION(fmin, 2, Floats, T)
CROSSWARP_FUNCTION(fmax, 2, Floats, T)
CROSSWARP_FUNCTION(copysign, 2, Floats, T)
CROSSWARP_FUNCTION(fma, 3, Floats, T)
CROSSWARP_FUNCTION(isnan, 1, Floating, bool)
CROSSWARP_FUNCTION(isinf, 1, Floating, bool)
CROSSWARP_FUNCTION(isfinite, 1, Floating, bool)
CROSSWARP_FUNCTION(signbit, 1, Floating, bool)
CROSSWARP_FUNCTION(popcount, 1, Word, int)
CROSSWARP_FUNCTION(leading_zeros, 1, Word, int)
CROSSWARP_FUNCTION(reverse_bits, 1, Word, T)
CROSSWARP_FUNCTION(multiply_high, 2, Word, T)
#undef CROSSWARP_FUNCTION

}  // namespace v1
}  // namespace crosswarp::ir
