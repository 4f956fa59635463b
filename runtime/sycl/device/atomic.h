// Atomic operations: relaxed, and across the device, as CUDA's are. Each returns the old value.
#pragma once

#include <sycl/sycl.hpp>

namespace cw {

template <class T>
using device_atomic = sycl::atomic_ref<T, sycl::memory_order::relaxed, sycl::memory_scope::device>;

template <class T>
T atomic_add(T* address, T value) {
  return device_atomic<T>(*address).fetch_add(value);
}

template <class T>
T atomic_exchange(T* address, T value) {
  return device_atomic<T>(*address).exchange(value);
}

template <class T>
T atomic_min(T* address, T value) {
  return device_atomic<T>(*address).fetch_min(value);
}

template <class T>
T atomic_max(T* address, T value) {
  return device_atomic<T>(*address).fetch_max(value);
}

template <class T>
T atomic_and(T* address, T value) {
  return device_atomic<T>(*address).fetch_and(value);
}

template <class T>
T atomic_or(T* address, T value) {
  return device_atomic<T>(*address).fetch_or(value);
}

template <class T>
T atomic_xor(T* address, T value) {
  return device_atomic<T>(*address).fetch_xor(value);
}

template <class T>
T atomic_compare_exchange(T* address, T expected, T desired) {
  device_atomic<T>(*address).compare_exchange_strong(expected, desired);
  return expected;
}

template <class Function>
unsigned atomic_update(unsigned* address, Function next) {
  const device_atomic<unsigned> cell(*address);
  unsigned old = cell.load();
  while (!cell.compare_exchange_weak(old, next(old))) {
  }
  return old;
}

inline unsigned atomic_wrapping_increment(unsigned* address, unsigned limit) {
  return atomic_update(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}

inline unsigned atomic_wrapping_decrement(unsigned* address, unsigned limit) {
  return atomic_update(address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}

}  // namespace cw
