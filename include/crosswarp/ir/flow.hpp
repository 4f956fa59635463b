#pragma once

#include <crosswarp/ir/math.hpp>
#include <crosswarp/ir/operators.hpp>

/// Control flow in the kernel. Each body runs once, on the host, to be recorded. C++'s own `if` and `for`
/// decide what is recorded, and so specialise and unroll.
namespace crosswarp::ir {
inline namespace v1 {

/// A body gives nothing back: C++'s `return` would leave only the lambda.
template <class Body, class... Arguments>
concept BodyOf =
    std::invocable<Body&, Arguments...> && std::is_void_v<std::invoke_result_t<Body&, Arguments...>>;

template <BodyOf Then>
void if_(const Value<bool>& condition, Then&& if_true) {
  detail::branch(condition.handle(), std::ref(if_true), {});
}

template <BodyOf Then, BodyOf Else>
void if_(const Value<bool>& condition, Then&& if_true, Else&& if_false) {
  detail::branch(condition.handle(), std::ref(if_true), std::ref(if_false));
}

inline void break_() { detail::jump(detail::Jump::out_of_loop); }
inline void continue_() { detail::jump(detail::Jump::next_turn); }
/// Ends the thread.
inline void return_() { detail::jump(detail::Jump::out_of_kernel); }

/// Repeats until `break_` or `return_`.
template <BodyOf Body>
void loop_(Body&& body) {
  detail::repeat(std::ref(body));
}

/// The condition is a function too, since it is computed anew for each turn.
template <std::invocable Condition, BodyOf Body>
  requires std::convertible_to<std::invoke_result_t<Condition&>, Value<bool>>
void while_(Condition&& condition, Body&& body) {
  loop_([&] {
    if_(!Value<bool>(condition()), break_);
    body();
  });
}

namespace detail {

/// With constants alone, the counter has the type of the end.
template <class First, class End, class Step>
using CounterOf = std::conditional_t<std::is_void_v<TypeOf<First, End, Step>>, End, TypeOf<First, End, Step>>;

}  // namespace detail

/// `for (i = first; i < end; i += step) body(i)`; or `i > end`, if the step is a negative constant.
template <class First, class End, class Step, class Body, Word T = detail::CounterOf<First, End, Step>>
  requires OperandOf<First, T> && OperandOf<End, T> && OperandOf<Step, T> && BodyOf<Body, Value<T>>
void for_(const First& first, const End& end, const Step& step, Body&& body) {
  const std::array range{detail::handle_as<T>(first), detail::handle_as<T>(end), detail::handle_as<T>(step)};
  detail::count(range[0], range[1], range[2], [&](detail::Handle counter) { body(Value<T>(counter)); });
}

template <class First, class End, class Body>
auto for_(const First& first, const End& end, Body&& body) -> decltype(for_(first, end, 1, body)) {
  for_(first, end, 1, body);
}

}  // namespace v1
}  // namespace crosswarp::ir
