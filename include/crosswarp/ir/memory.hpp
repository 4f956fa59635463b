#pragma once

#include <crosswarp/ir/math.hpp>
#include <crosswarp/ir/operators.hpp>

namespace crosswarp::ir {
inline namespace v1 {

/// A buffer, as a kernel's parameter, or an array that the kernel declares. `Array<const T>` takes no stores.
template <class T>
  requires Data<std::remove_const_t<T>>
class Array {
 public:
  explicit Array(detail::Handle handle) : handle_(handle) {}
  template <class Writable>
    requires std::same_as<const Writable, T>
  Array(const Array<Writable>& other) : handle_(other.handle()) {}
  Array(const Array&) = default;

  /// As for a `Value`, only within the block that this C++ object was made in.
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
  Array& operator=(const Array& other) & {
    detail::check_rebinding(home_);
    handle_ = other.handle_;
    return *this;
  }

  template <AnyInteger Index>
  auto operator[](const Index& index) const {
    const detail::Handle place = detail::element(handle_, detail::handle_of(index));
    if constexpr (std::is_const_v<T>) {
      return Value<std::remove_const_t<T>>(detail::load(place));
    } else {
      return Element<T>(place);
    }
  }

  [[nodiscard]] detail::Handle handle() const { return handle_; }

 private:
  detail::Handle handle_;
  std::uint64_t home_ = detail::current_block();
};

/// One array for each block. It starts with no value.
template <Data T>
Array<T> shared(std::string_view name, std::size_t count) {
  return Array<T>(detail::array(name, detail::kind_of<T>(), detail::Memory::shared, count));
}

/// The shared memory whose size the launch gives. A kernel has one at most.
template <Data T>
Array<T> dynamic_shared(std::string_view name) {
  return Array<T>(detail::array(name, detail::kind_of<T>(), detail::Memory::dynamic_shared, 0));
}

/// One array for each thread. It starts as zeros.
template <Data T>
Array<T> local_array(std::string_view name, std::size_t count) {
  return Array<T>(detail::array(name, detail::kind_of<T>(), detail::Memory::local, count));
}

/// A number of 32 or 64 bits.
template <class T>
concept WideNumber = Number<T> && sizeof(T) >= 4;

// On an element of a buffer or of a shared array: relaxed, across the device. Each returns the old value.
#define CROSSWARP_ATOMIC(name, Family)                                                 \
  template <Family T>                                                                  \
  Value<T> name(Element<T>&& element, const std::type_identity_t<Value<T>>& operand) { \
    return Value<T>(detail::atomic(#name, element.place(), {operand.handle()}));       \
  }

CROSSWARP_ATOMIC(atomic_add, WideNumber)
CROSSWARP_ATOMIC(atomic_exchange, WideNumber)
CROSSWARP_ATOMIC(atomic_min, Word)
CROSSWARP_ATOMIC(atomic_max, Word)
CROSSWARP_ATOMIC(atomic_and, Word)
CROSSWARP_ATOMIC(atomic_or, Word)
CROSSWARP_ATOMIC(atomic_xor, Word)
#undef CROSSWARP_ATOMIC

template <WideNumber T>
Value<T> atomic_sub(Element<T>&& element, const std::type_identity_t<Value<T>>& operand) {
  return atomic_add(std::move(element), -operand);
}

/// Stores `desired` if the element holds `expected`.
template <Word T>
Value<T> atomic_compare_exchange(Element<T>&& element, const std::type_identity_t<Value<T>>& expected,
                                 const std::type_identity_t<Value<T>>& desired) {
  return Value<T>(
      detail::atomic("atomic_compare_exchange", element.place(), {expected.handle(), desired.handle()}));
}

}  // namespace v1
}  // namespace crosswarp::ir
