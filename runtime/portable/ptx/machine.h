// What instructions need of the hardware. Every scope is the device, and accesses are relaxed.
#pragma once

#include "modes.h"

#ifdef __HIP__
#include "../../ptx/machine.h"
#else
#include "../atomic_words.h"
#include "../volatile_access.h"

namespace crosswarp {
namespace ptx {
namespace machine {

// Accesses that order others are volatile or atomic, and have their fences.
CW_DEVICE void keep_in_place() {}

template <class T>
CW_DEVICE T load(const T* address, Mode /*mode*/) {
  return load_volatile(address);
}

template <class T>
CW_DEVICE void store(T* address, T value, Mode /*mode*/) {
  return store_volatile(address, value);
}

template <class T>
CW_DEVICE T compare_exchange(T* address, T expected, T value, Mode /*mode*/) {
  return atomics::compare_exchange(address, expected, value);
}

#define CW_PTX_ATOMIC(name, primitive)                   \
  template <class T>                                     \
  CW_DEVICE T name(T* address, T value, Mode /*mode*/) { \
    return cw::primitive(address, value);                \
  }
CW_PTX_ATOMIC(fetch_add, atomic_add)
CW_PTX_ATOMIC(fetch_min, atomic_min)
CW_PTX_ATOMIC(fetch_max, atomic_max)
CW_PTX_ATOMIC(fetch_and, atomic_and)
CW_PTX_ATOMIC(fetch_or, atomic_or)
CW_PTX_ATOMIC(fetch_xor, atomic_xor)
CW_PTX_ATOMIC(exchange, atomic_exchange)
#undef CW_PTX_ATOMIC

// A kernel cannot ask where it runs, so the device counts as one multiprocessor.
constexpr u32 most_multiprocessors = 1;
CW_DEVICE u32 multiprocessor() { return 0; }

CW_DEVICE u64 nanoseconds() { return cw::clock(); }
CW_DEVICE void pause() {}

}  // namespace machine
}  // namespace ptx
}  // namespace crosswarp

#endif
