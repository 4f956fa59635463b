#pragma once

#include <crosswarp/ir/values.hpp>

namespace crosswarp::ir {
inline namespace v1 {

/// What `&`, `|` and `^` take.
template <class T>
concept Bits = Integers<T> || std::same_as<T, bool>;

namespace detail {

/// A `Var`, or an `Element` in the expression that names it. The argument is a forwarding reference's.
template <class Target>
inline constexpr bool is_place = false;
template <class T>
inline constexpr bool is_place<Var<T>&> = true;
template <class T>
inline constexpr bool is_place<Element<T>> = true;

template <class Target, class T = TypeOf<std::remove_cvref_t<Target>>>
concept Updatable = is_place<Target> || (Data<T> && std::same_as<Target, Value<T>&>);

template <class Target>
void apply_update(Target& target, Operation operation, Handle operand) {
  if constexpr (requires { target.place(); }) {
    update(target.place(), operation, operand);
  } else {
    target = Target(operate(operation, {target.handle(), operand}));
  }
}

}  // namespace detail

// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a concept
#define CROSSWARP_ARITHMETIC(symbol, operation, Family)                                        \
  template <class A, class B>                                                                  \
    requires Matching<A, B> && Family<TypeOf<A, B>>                                            \
  Value<TypeOf<A, B>> operator symbol(const A & left, const B & right) {                       \
    return detail::operated<TypeOf<A, B>>(detail::Operation::operation, left, right);          \
  }                                                                                            \
  template <detail::Updatable Target, class B, class T = TypeOf<std::remove_cvref_t<Target>>>  \
    requires Family<T> && (OperandOf<B, T> || OperandOf<B, ComponentOf<T>>)                    \
  void operator symbol##=(Target&& target, const B& operand) {                                 \
    detail::apply_update(target, detail::Operation::operation, detail::handle_as<T>(operand)); \
  }
// NOLINTEND(bugprone-macro-parentheses)

CROSSWARP_ARITHMETIC(+, add, Numbers)
CROSSWARP_ARITHMETIC(-, subtract, Numbers)
CROSSWARP_ARITHMETIC(*, multiply, Numbers)
CROSSWARP_ARITHMETIC(/, divide, Numbers)
CROSSWARP_ARITHMETIC(%, remainder, Integers)
CROSSWARP_ARITHMETIC(&, bit_and, Bits)
CROSSWARP_ARITHMETIC(|, bit_or, Bits)
CROSSWARP_ARITHMETIC(^, bit_xor, Bits)
#undef CROSSWARP_ARITHMETIC

#define CROSSWARP_SHIFT(symbol, operation)                                                  \
  template <class A, AnyInteger B, class T = typename detail::Own<A>::Type>                 \
    requires Integers<T> && (InKernel<A> || InKernel<B>)                                    \
  Value<T> operator symbol(const A & value, const B & count) {                              \
    return Value<T>(detail::operate(detail::Operation::operation,                           \
                                    {detail::handle_of(value), detail::handle_of(count)})); \
  }                                                                                         \
  template <detail::Updatable Target, AnyInteger B>                                         \
    requires Integers<TypeOf<std::remove_cvref_t<Target>>>                                  \
  void operator symbol##=(Target&& target, const B& count) {                                \
    detail::apply_update(target, detail::Operation::operation, detail::handle_of(count));   \
  }

CROSSWARP_SHIFT(<<, shift_left)
CROSSWARP_SHIFT(>>, shift_right)
#undef CROSSWARP_SHIFT

#define CROSSWARP_TEST(symbol, operation, ...)                                \
  template <class A, class B, class T = TypeOf<A, B>>                         \
    requires Matching<A, B> && __VA_ARGS__                                    \
  Value<bool> operator symbol(const A & left, const B & right) {              \
    return detail::operated<bool>(detail::Operation::operation, left, right); \
  }

CROSSWARP_TEST(==, equal, Scalar<T>)
CROSSWARP_TEST(!=, not_equal, Scalar<T>)
CROSSWARP_TEST(<, less, Number<T>)
CROSSWARP_TEST(<=, less_equal, Number<T>)
CROSSWARP_TEST(>, greater, Number<T>)
CROSSWARP_TEST(>=, greater_equal, Number<T>)
CROSSWARP_TEST(&&, bit_and, std::same_as<T, bool>)
CROSSWARP_TEST(||, bit_or, std::same_as<T, bool>)
#undef CROSSWARP_TEST

template <InKernel X>
  requires Numbers<TypeOf<X>>
Value<TypeOf<X>> operator-(const X& value) {
  return detail::operated<TypeOf<X>>(detail::Operation::negate, value);
}

template <InKernel X>
  requires Integers<TypeOf<X>>
Value<TypeOf<X>> operator~(const X& value) {
  return detail::operated<TypeOf<X>>(detail::Operation::complement, value);
}

template <InKernel X>
  requires std::same_as<TypeOf<X>, bool>
Value<bool> operator!(const X& value) {
  return detail::operated<bool>(detail::Operation::complement, value);
}

template <detail::Updatable Target>
  requires Number<TypeOf<std::remove_cvref_t<Target>>>
void operator++(Target&& target) {
  std::forward<Target>(target) += 1;
}

template <detail::Updatable Target>
  requires Number<TypeOf<std::remove_cvref_t<Target>>>
void operator--(Target&& target) {
  std::forward<Target>(target) -= 1;
}

template <detail::Updatable Target, Number T = TypeOf<std::remove_cvref_t<Target>>>
Value<T> operator++(Target&& target, int) {
  const Value<T> old(target.handle());
  ++std::forward<Target>(target);
  return old;
}

template <detail::Updatable Target, Number T = TypeOf<std::remove_cvref_t<Target>>>
Value<T> operator--(Target&& target, int) {
  const Value<T> old(target.handle());
  --std::forward<Target>(target);
  return old;
}

}  // namespace v1
}  // namespace crosswarp::ir
