// libcu++'s atomic objects, which host and device code can both use.
#pragma once

#include <hip/hip_runtime.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// Keeps a program's `using namespace cuda` valid.
namespace cuda {}

namespace crosswarp {
namespace cxx {

enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread };

// Lets the calling lane's wavefront rest during a wait.
__host__ __device__ inline void back_off() {
#ifdef __HIP_DEVICE_COMPILE__
  __builtin_amdgcn_s_sleep(1);
#endif
}

__host__ __device__ __forceinline__ void atomic_thread_fence(
    std::memory_order order, __attribute__((unused)) thread_scope scope = thread_scope_system) {
  if (order == std::memory_order_relaxed) return;
#ifdef __HIP_DEVICE_COMPILE__
  if (scope == thread_scope_block) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  if (scope == thread_scope_device) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
  if (scope == thread_scope_system) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
#else
  std::atomic_thread_fence(order);
#endif
}

// The operations of atomic and atomic_ref, on the value at `Holder::address()`.
template <class Value, thread_scope Scope, class Holder>
class AtomicOperations {
  static_assert(sizeof(Value) <= 8 && (sizeof(Value) & (sizeof(Value) - 1)) == 0,
                "AMD GPUs have atomic operations on 1, 2, 4 and 8 bytes");

  using Order = std::memory_order;
  using Bits = std::conditional_t<sizeof(Value) <= 2,
                                  std::conditional_t<sizeof(Value) == 1, std::uint8_t, std::uint16_t>,
                                  std::conditional_t<sizeof(Value) == 4, std::uint32_t, std::uint64_t>>;

  static constexpr Order strictest = std::memory_order_seq_cst;
  static constexpr int scope = Scope == thread_scope_system   ? __MEMORY_SCOPE_SYSTEM
                               : Scope == thread_scope_device ? __MEMORY_SCOPE_DEVICE
                                                              : __MEMORY_SCOPE_WRKGRP;
  // The built-in functions move a pointer by bytes.
  static constexpr int step = sizeof(std::conditional_t < std::is_pointer<Value>::value &&
                                         std::is_object<std::remove_pointer_t<Value>>::value,
                                     std::remove_pointer_t<Value>, char >);

 public:
  using value_type = Value;
  using difference_type = std::conditional_t<std::is_pointer<Value>::value, std::ptrdiff_t, Value>;

  static constexpr bool is_always_lock_free = true;
  __host__ __device__ bool is_lock_free() const { return true; }

  __host__ __device__ Value load(Order order = strictest) const {
    return from_bits(__scoped_atomic_load_n(bits(), int(order), scope));
  }

  __host__ __device__ void store(Value value, Order order = strictest) const {
    __scoped_atomic_store_n(bits(), to_bits(value), int(order), scope);
  }

  __host__ __device__ Value exchange(Value value, Order order = strictest) const {
    return from_bits(__scoped_atomic_exchange_n(bits(), to_bits(value), int(order), scope));
  }

  __host__ __device__ bool compare_exchange_strong(Value& expected, Value desired, Order success,
                                                   Order failure) const {
    Bits seen = to_bits(expected);
    const bool exchanged = __scoped_atomic_compare_exchange_n(bits(), &seen, to_bits(desired), false,
                                                              int(success), int(failure), scope);
    if (!exchanged) expected = from_bits(seen);
    return exchanged;
  }

  __host__ __device__ bool compare_exchange_strong(Value& expected, Value desired,
                                                   Order order = strictest) const {
    const Order failure = order == std::memory_order_acq_rel   ? std::memory_order_acquire
                          : order == std::memory_order_release ? std::memory_order_relaxed
                                                               : order;
    return compare_exchange_strong(expected, desired, order, failure);
  }

  template <class... Orders>
  __host__ __device__ bool compare_exchange_weak(Value& expected, Value desired, Orders... orders) const {
    return compare_exchange_strong(expected, desired, orders...);
  }

#define CW_DEFINE_FETCH(name, operand)                                                   \
  __host__ __device__ Value name(difference_type value, Order order = strictest) const { \
    return __scoped_atomic_##name(address(), operand, int(order), scope);                \
  }

  CW_DEFINE_FETCH(fetch_add, (value * step))
  CW_DEFINE_FETCH(fetch_sub, (value * step))
  CW_DEFINE_FETCH(fetch_and, value)
  CW_DEFINE_FETCH(fetch_or, value)
  CW_DEFINE_FETCH(fetch_xor, value)
  CW_DEFINE_FETCH(fetch_min, value)
  CW_DEFINE_FETCH(fetch_max, value)

#undef CW_DEFINE_FETCH

  __host__ __device__ operator Value() const { return load(); }
  __host__ __device__ Value operator++(int) const { return fetch_add(1); }
  __host__ __device__ Value operator--(int) const { return fetch_sub(1); }
  __host__ __device__ Value operator++() const { return *this += 1; }
  __host__ __device__ Value operator--() const { return *this -= 1; }
  __host__ __device__ Value operator+=(difference_type value) const { return fetch_add(value) + value; }
  __host__ __device__ Value operator-=(difference_type value) const { return fetch_sub(value) - value; }
  __host__ __device__ Value operator&=(Value value) const { return fetch_and(value) & value; }
  __host__ __device__ Value operator|=(Value value) const { return fetch_or(value) | value; }
  __host__ __device__ Value operator^=(Value value) const { return fetch_xor(value) ^ value; }

  // Waiting polls, so there is nobody to wake.
  __host__ __device__ void wait(Value old, Order order = strictest) const {
    while (to_bits(load(order)) == to_bits(old)) back_off();
  }
  __host__ __device__ void notify_one() const {}
  __host__ __device__ void notify_all() const {}

 private:
  __host__ __device__ Value* address() const { return static_cast<const Holder*>(this)->address(); }

  __host__ __device__ auto* bits() const {
    using Aliased __attribute__((may_alias)) = Bits;
    return reinterpret_cast<Aliased*>(address());
  }

  __host__ __device__ static Bits to_bits(Value value) { return __builtin_bit_cast(Bits, value); }
  __host__ __device__ static Value from_bits(Bits bits) { return __builtin_bit_cast(Value, bits); }
};

template <class Value, thread_scope Scope = thread_scope_system>
class atomic : public AtomicOperations<Value, Scope, atomic<Value, Scope>> {
 public:
  atomic() = default;
  __host__ __device__ constexpr atomic(Value value) : value_(value) {}
  atomic(const atomic&) = delete;
  __host__ __device__ Value operator=(Value value) { return this->store(value), value; }

  __host__ __device__ Value* address() const { return &value_; }

 private:
  alignas(sizeof(Value)) mutable Value value_;
};

template <class Value, thread_scope Scope = thread_scope_system>
class atomic_ref : public AtomicOperations<std::remove_cv_t<Value>, Scope, atomic_ref<Value, Scope>> {
  using Plain = std::remove_cv_t<Value>;

 public:
  static constexpr std::size_t required_alignment = sizeof(Value);

  __host__ __device__ explicit atomic_ref(Value& value) : address_(const_cast<Plain*>(&value)) {}
  __host__ __device__ Plain operator=(Plain value) const { return this->store(value), value; }

  __host__ __device__ Plain* address() const { return address_; }

 private:
  Plain* const address_;
};

}  // namespace cxx
}  // namespace crosswarp
