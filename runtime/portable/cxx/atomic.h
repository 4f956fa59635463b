// libcu++'s atomic objects, which host and device code can both use.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../ordering.h"

// Keeps a program's `using namespace cuda` valid.
namespace cuda {}

namespace crosswarp {
namespace cxx {

enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread };

CW_HOST_DEVICE atomics::Scope scope_of(thread_scope scope) {
  return scope == thread_scope_system   ? atomics::Scope::system
         : scope == thread_scope_device ? atomics::Scope::device
                                        : atomics::Scope::block;
}

CW_HOST_DEVICE void atomic_thread_fence(std::memory_order order, thread_scope scope = thread_scope_system) {
  if (order != std::memory_order_relaxed) atomics::fence(scope_of(scope));
}

// The operations of atomic and atomic_ref, on the value at `Holder::address()`.
template <class Value, thread_scope Scope, class Holder>
class AtomicOperations {
  static_assert(sizeof(Value) <= 8 && (sizeof(Value) & (sizeof(Value) - 1)) == 0,
                "atomic operations work on 1, 2, 4 and 8 bytes");

  using Order = std::memory_order;
  using Bits = numeric::Bits<Value>;
  using Number = std::conditional_t<std::is_pointer<Value>::value, Bits, Value>;

  static constexpr Order strictest = std::memory_order_seq_cst;
  // A pointer moves by whole objects.
  static constexpr int step = sizeof(std::conditional_t < std::is_pointer<Value>::value &&
                                         std::is_object<std::remove_pointer_t<Value>>::value,
                                     std::remove_pointer_t<Value>, char >);

 public:
  using value_type = Value;
  using difference_type = std::conditional_t<std::is_pointer<Value>::value, std::ptrdiff_t, Value>;

  static constexpr bool is_always_lock_free = true;
  CW_HOST_DEVICE bool is_lock_free() const volatile { return true; }

  CW_HOST_DEVICE Value load(Order order = strictest) const volatile {
    return from_bits(as<Bits>(order).load());
  }
  CW_HOST_DEVICE void store(Value value, Order order = strictest) const volatile {
    as<Bits>(order).store(to_bits(value));
  }

  CW_HOST_DEVICE Value exchange(Value value, Order order = strictest) const volatile {
    return from_bits(as<Bits>(order).exchange(to_bits(value)));
  }

  CW_HOST_DEVICE bool compare_exchange_strong(Value& expected, Value desired, Order order = strictest) const
      volatile {
    Bits seen = to_bits(expected);
    const bool exchanged = as<Bits>(order).compare_exchange(seen, to_bits(desired));
    if (!exchanged) expected = from_bits(seen);
    return exchanged;
  }

  CW_HOST_DEVICE bool compare_exchange_strong(Value& expected, Value desired, Order success,
                                              Order failure) const volatile {
    return compare_exchange_strong(expected, desired, Order(atomics::stronger(int(success), int(failure))));
  }

  template <class... Orders>
  CW_HOST_DEVICE bool compare_exchange_weak(Value& expected, Value desired, Orders... orders) const volatile {
    return compare_exchange_strong(expected, desired, orders...);
  }

#define CW_DEFINE_FETCH(name, operand)                                                       \
  CW_HOST_DEVICE Value name(difference_type value, Order order = strictest) const volatile { \
    return cw::bit_cast<Value>(as<Number>(order).name(operand));                             \
  }

  CW_DEFINE_FETCH(fetch_add, (value * step))
  CW_DEFINE_FETCH(fetch_sub, (value * step))
  CW_DEFINE_FETCH(fetch_and, value)
  CW_DEFINE_FETCH(fetch_or, value)
  CW_DEFINE_FETCH(fetch_xor, value)
  CW_DEFINE_FETCH(fetch_min, value)
  CW_DEFINE_FETCH(fetch_max, value)

#undef CW_DEFINE_FETCH

  CW_HOST_DEVICE operator Value() const volatile { return load(); }
  CW_HOST_DEVICE Value operator++(int) const volatile { return fetch_add(1); }
  CW_HOST_DEVICE Value operator--(int) const volatile { return fetch_sub(1); }
  CW_HOST_DEVICE Value operator++() const volatile { return *this += 1; }
  CW_HOST_DEVICE Value operator--() const volatile { return *this -= 1; }
  CW_HOST_DEVICE Value operator+=(difference_type value) const volatile { return fetch_add(value) + value; }
  CW_HOST_DEVICE Value operator-=(difference_type value) const volatile { return fetch_sub(value) - value; }
  CW_HOST_DEVICE Value operator&=(Value value) const volatile { return fetch_and(value) & value; }
  CW_HOST_DEVICE Value operator|=(Value value) const volatile { return fetch_or(value) | value; }
  CW_HOST_DEVICE Value operator^=(Value value) const volatile { return fetch_xor(value) ^ value; }

  // Waiting polls, so there is nobody to wake.
  CW_HOST_DEVICE void wait(Value old, Order order = strictest) const volatile {
    while (to_bits(load(order)) == to_bits(old)) atomics::back_off();
  }
  CW_HOST_DEVICE void notify_one() const volatile {}
  CW_HOST_DEVICE void notify_all() const volatile {}

 private:
  template <class T>
  CW_HOST_DEVICE atomics::Ordered<T> as(Order order) const volatile {
    return {
        reinterpret_cast<T*>(const_cast<const Holder*>(static_cast<const volatile Holder*>(this))->address()),
        int(order), scope_of(Scope)};
  }

  CW_HOST_DEVICE static Bits to_bits(Value value) { return cw::bit_cast<Bits>(value); }
  CW_HOST_DEVICE static Value from_bits(Bits bits) { return cw::bit_cast<Value>(bits); }
};

template <class Value, thread_scope Scope = thread_scope_system>
class atomic : public AtomicOperations<Value, Scope, atomic<Value, Scope>> {
 public:
  atomic() = default;
  CW_HOST_DEVICE constexpr atomic(Value value) : value_(value) {}
  atomic(const atomic&) = delete;
  CW_HOST_DEVICE Value operator=(Value value) { return this->store(value), value; }
  CW_HOST_DEVICE Value operator=(Value value) volatile { return this->store(value), value; }

  CW_HOST_DEVICE Value* address() const { return &value_; }

 private:
  alignas(sizeof(Value)) mutable Value value_;
};

template <class Value, thread_scope Scope = thread_scope_system>
class atomic_ref : public AtomicOperations<std::remove_cv_t<Value>, Scope, atomic_ref<Value, Scope>> {
  using Plain = std::remove_cv_t<Value>;

 public:
  static constexpr std::size_t required_alignment = sizeof(Value);

  CW_HOST_DEVICE explicit atomic_ref(Value& value) : address_(const_cast<Plain*>(&value)) {}
  CW_HOST_DEVICE Plain operator=(Plain value) const { return this->store(value), value; }

  CW_HOST_DEVICE Plain* address() const { return address_; }

 private:
  Plain* const address_;
};

}  // namespace cxx
}  // namespace crosswarp
