// What PTX's instructions need of the hardware. Accesses are relaxed.
#pragma once

#include "../portable/ptx/modes.h"

namespace crosswarp {
namespace ptx {
namespace machine {

CW_DEVICE void keep_in_place() { compiler_barrier(); }

CW_DEVICE int scope(Mode mode) {
  if ((mode & block_scope) != 0) return __HIP_MEMORY_SCOPE_WORKGROUP;
  return (mode & system_scope) != 0 ? __HIP_MEMORY_SCOPE_SYSTEM : __HIP_MEMORY_SCOPE_AGENT;
}

// Up to 8 bytes are one atomic access. Longer vectors are volatile, 16 bytes at a time.
typedef u32 __attribute__((may_alias, vector_size(16))) Quad;

template <class T>
CW_DEVICE T load(const T* address, Mode mode) {
  typedef BitsOf<T> __attribute__((may_alias)) Word;
  T value;
  if (sizeof value <= 8) {
    *reinterpret_cast<Word*>(&value) =
        __hip_atomic_load(reinterpret_cast<const Word*>(address), __ATOMIC_RELAXED, scope(mode));
  }
  for (u32 i = 0; i < sizeof value / 16; ++i) {
    reinterpret_cast<Quad*>(&value)[i] = reinterpret_cast<const volatile Quad*>(address)[i];
  }
  return value;
}

template <class T>
CW_DEVICE void store(T* address, T value, Mode mode) {
  typedef BitsOf<T> __attribute__((may_alias)) Word;
  if (sizeof value <= 8) {
    __hip_atomic_store(reinterpret_cast<Word*>(address), *reinterpret_cast<Word*>(&value), __ATOMIC_RELAXED,
                       scope(mode));
  }
  for (u32 i = 0; i < sizeof value / 16; ++i) {
    reinterpret_cast<volatile Quad*>(address)[i] = reinterpret_cast<Quad*>(&value)[i];
  }
}

template <class T>
CW_DEVICE T compare_exchange(T* address, T expected, T value, Mode mode) {
  __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                       scope(mode));
  return expected;
}

#define CW_PTX_ATOMIC(name)                                                    \
  template <class T>                                                           \
  CW_DEVICE T name(T* address, T value, Mode mode) {                           \
    return __hip_atomic_##name(address, value, __ATOMIC_RELAXED, scope(mode)); \
  }
CW_PTX_ATOMIC(fetch_add)
CW_PTX_ATOMIC(fetch_min)
CW_PTX_ATOMIC(fetch_max)
CW_PTX_ATOMIC(fetch_and)
CW_PTX_ATOMIC(fetch_or)
CW_PTX_ATOMIC(fetch_xor)
CW_PTX_ATOMIC(exchange)
#undef CW_PTX_ATOMIC

// HIP packs the numbers of the die, the shader engine and the compute unit into ten bits at most.
constexpr u32 most_multiprocessors = 1024;
CW_DEVICE u32 multiprocessor() { return __smid(); }

constexpr u64 nanoseconds_per_tick = 10;
CW_DEVICE u64 nanoseconds() { return nanoseconds_per_tick * wall_clock64(); }

// About 64 cycles.
CW_DEVICE void pause() { __builtin_amdgcn_s_sleep(1); }

}  // namespace machine
}  // namespace ptx
}  // namespace crosswarp
