#pragma once

#include <array>
#include <crosswarp/ir/recording.hpp>
#include <utility>

namespace crosswarp::ir {
inline namespace v1 {

/// A number of the host's that may stand for a T: any integer for a number, and a fraction for a floating
/// one.
template <class C, class T>
concept ConstantFor =
    (Data<C> && std::same_as<C, T>) || (Integer<C> && Number<T>) || (std::floating_point<C> && Floating<T>);

/// A value in a kernel. It never changes: one that was read from memory stays what it was after a store.
template <Data T>
class Value {
 public:
  using KernelType = T;

  /// Zero.
  Value() : handle_(detail::literal(detail::kind_of<T>(), 0)) {}
  template <ConstantFor<T> C>
  Value(const C& constant) : handle_(record(constant)) {}
  explicit Value(detail::Handle handle) : handle_(handle) {}
  Value(const Value& other) : handle_(other.handle_) {}

  /// Makes this C++ object stand for another value. Across `if_` or a loop that takes a `Var`.
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  Value& operator=(const Value& other) & {
    detail::check_rebinding(home_);
    handle_ = other.handle_;
    return *this;
  }

  Value<ComponentOf<T>> operator[](int index) const
    requires Vector<T>
  {
    return Value<ComponentOf<T>>(detail::component(handle_, index));
  }

  [[nodiscard]] detail::Handle handle() const { return handle_; }

 private:
  template <class C>
  static detail::Handle record(const C& constant) {
    if constexpr (Vector<C>) {
      std::array<detail::Handle, detail::Parts<C>::count> parts;
      for (int i = 0; i < detail::Parts<C>::count; ++i)
        parts[i] = Value<ComponentOf<C>>(constant[i]).handle();
      return detail::composed(parts);
    } else if constexpr (std::same_as<C, Half>) {
      return detail::literal(detail::kind_of<T>(), static_cast<float>(constant));
    } else {
      return detail::literal(detail::kind_of<T>(), constant);
    }
  }

  detail::Handle handle_;
  std::uint64_t home_ = detail::current_block();
};

/// What `array[i]` gives: the element's value at that moment, and in that expression a place to store to.
template <Data T>
class Element : public Value<T> {
 public:
  explicit Element(detail::Handle place) : Element(place, detail::load(place)) {}
  Element(detail::Handle place, detail::Handle value) : Value<T>(value), place_(place) {}
  Element(const Element&) = default;

  void operator=(const Value<T>& value) && { detail::store(place_, value.handle()); }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  void operator=(const Element& value) && { detail::store(place_, value.handle()); }

  Element<ComponentOf<T>> operator[](int index) &&
    requires Vector<T>
  {
    return {detail::component(place_, index), detail::component(this->handle(), index)};
  }
  Value<ComponentOf<T>> operator[](int index) const&
    requires Vector<T>
  {
    return Value<T>::operator[](index);
  }

  [[nodiscard]] detail::Handle place() const { return place_; }

 private:
  detail::Handle place_;
};

/// A variable of one thread. Each use reads what it holds at that point of the kernel.
template <Data T>
class Var {
 public:
  using KernelType = T;

  explicit Var(std::string_view name, const Value<T>& value = {})
      : place_(detail::variable(name, value.handle())) {}
  Var(Var&&) noexcept = default;

  Var& operator=(const Value<T>& value) {
    detail::store(place_, value.handle());
    return *this;
  }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  Var& operator=(const Var& other) {
    detail::store(place_, other.handle());
    return *this;
  }

  operator Value<T>() const { return Value<T>(handle()); }

  Element<ComponentOf<T>> operator[](int index)
    requires Vector<T>
  {
    return Element<ComponentOf<T>>(detail::component(place_, index));
  }
  Value<ComponentOf<T>> operator[](int index) const
    requires Vector<T>
  {
    return Value<T>(handle())[index];
  }

  [[nodiscard]] detail::Handle handle() const { return detail::load(place_); }
  [[nodiscard]] detail::Handle place() const { return place_; }

 private:
  detail::Handle place_;
};

/// A `Value`, an `Element` or a `Var`.
template <class X>
concept InKernel = requires { typename X::KernelType; };

namespace detail {

/// The type that an operand has, or would have by itself.
template <class X>
struct Own {
  using Type = X;
};
template <InKernel X>
struct Own<X> {
  using Type = typename X::KernelType;
};

/// The first type among the operands that is not a constant's; a vector's before a scalar's.
template <class... Xs>
struct Leading {
  using Type = void;
};
template <class X, class... Xs>
struct Leading<X, Xs...> {
  using Rest = typename Leading<Xs...>::Type;
  using Type = std::conditional_t<InKernel<X> && !Vector<Rest>, typename Own<X>::Type, Rest>;
};

}  // namespace detail

template <class X>
Var(std::string_view, const X&) -> Var<typename detail::Own<X>::Type>;

/// The type in which an operation on these operands computes.
template <class... Xs>
using TypeOf = typename detail::Leading<Xs...>::Type;

template <class X, class T>
concept OperandOf = std::same_as<TypeOf<X>, T> || ConstantFor<X, T>;

/// Operands of one type: nothing converts by itself. A scalar stands for each component of a vector.
template <class... Xs>
concept Matching = Data<TypeOf<Xs...>> &&
                   ((OperandOf<Xs, TypeOf<Xs...>> || OperandOf<Xs, ComponentOf<TypeOf<Xs...>>>) && ...);

/// An integer of any type, for an index, a count or a lane.
template <class X>
concept AnyInteger = Integer<typename detail::Own<X>::Type>;

namespace detail {

/// The operand, with a constant made a T or a component of one.
template <class T, class X>
Handle handle_as(const X& operand) {
  if constexpr (InKernel<X>) {
    return operand.handle();
  } else {
    return Value<std::conditional_t<Vector<X>, T, ComponentOf<T>>>(operand).handle();
  }
}

template <class X>
Handle handle_of(const X& operand) {
  return handle_as<typename Own<X>::Type>(operand);
}

template <class Result, class... Xs>
Value<Result> operated(Operation operation, const Xs&... operands) {
  return Value<Result>(operate(operation, {handle_as<TypeOf<Xs...>>(operands)...}));
}

}  // namespace detail

/// The value, under this name in the printed text.
template <class X, class T = typename detail::Own<X>::Type>
Value<T> let(std::string_view name, const X& value) {
  return Value<T>(detail::named(name, detail::handle_of(value)));
}

/// As in C, and by components; but from floating to an integer it saturates.
template <Data To, InKernel X>
  requires(detail::Parts<To>::count == detail::Parts<TypeOf<X>>::count)
Value<To> cast(const X& value) {
  return Value<To>(detail::converted(value.handle(), detail::kind_of<To>()));
}

template <Number To, InKernel X>
  requires Number<TypeOf<X>> && (sizeof(To) == sizeof(TypeOf<X>))
Value<To> bit_cast(const X& value) {
  return Value<To>(detail::reinterpreted(value.handle(), detail::kind_of<To>()));
}

/// A vector of two, three or four components.
template <class... Xs>
  requires Matching<Xs...> && Number<TypeOf<Xs...>> && (sizeof...(Xs) >= 2 && sizeof...(Xs) <= 4)
auto vec(const Xs&... components) {
  const std::array handles{detail::handle_as<TypeOf<Xs...>>(components)...};
  return Value<Vec<TypeOf<Xs...>, sizeof...(Xs)>>(detail::composed(handles));
}

/// `condition ? if_true : if_false`. Two constants must have one type.
template <OperandOf<bool> C, class A, class B,
          class T = std::conditional_t<!InKernel<A> && std::same_as<A, B>, A, TypeOf<A, B>>>
  requires Data<T> && OperandOf<A, T> && OperandOf<B, T>
Value<T> select(const C& condition, const A& if_true, const B& if_false) {
  const std::array handles{detail::handle_of(condition), detail::handle_as<T>(if_true),
                           detail::handle_as<T>(if_false)};
  return Value<T>(detail::chosen(handles[0], handles[1], handles[2]));
}

}  // namespace v1
}  // namespace crosswarp::ir
