// Fences, loads and address spaces.
#pragma once

#include <sycl/sycl.hpp>

#include "../local_memory.h"

namespace cw {

template <class To, class From>
To bit_cast(From value) {
  static_assert(sizeof(To) == sizeof(From), "a bit cast keeps the size");
  To result;
  __builtin_memcpy(static_cast<void*>(&result), &value, sizeof result);
  return result;
}

template <class T, class Tag>
T& block_storage() {
  return CW_LOCAL(T);
}

inline void fence_block() { sycl::atomic_fence(sycl::memory_order::acq_rel, sycl::memory_scope::work_group); }
inline void fence_device() { sycl::atomic_fence(sycl::memory_order::seq_cst, sycl::memory_scope::device); }
inline void fence_system() { sycl::atomic_fence(sycl::memory_order::seq_cst, sycl::memory_scope::system); }

template <class T>
T load_read_only(const T* address) {
  return *address;
}

template <sycl::access::address_space Space>
bool is_in(const void* address) {
  return sycl::address_space_cast<Space, sycl::access::decorated::no>(address).get() != nullptr;
}

inline bool is_shared(const void* address) {
  return is_in<sycl::access::address_space::local_space>(address);
}
inline bool is_private(const void* address) {
  return is_in<sycl::access::address_space::private_space>(address);
}

}  // namespace cw
