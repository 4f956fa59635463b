// Addresses, loads, stores, copies and fences.
#pragma once

#include <hip/hip_runtime.h>

#include "address_spaces.h"
#include "modes.h"

namespace crosswarp {
namespace ptx {

namespace memory {

CW_PTX_FUNCTION s64 total() { return 0; }

template <class... Rest>
CW_PTX_FUNCTION s64 total(s64 first, Rest... rest) {
  return first + total(rest...);
}

}  // namespace memory

template <class... Offsets>
__device__ inline char* offset_address(Register base, Offsets... offsets) {
  return static_cast<char*>(base) + memory::total(offsets...);
}

template <class... Offsets>
__device__ inline void* shared_address(Register base, Offsets... offsets) {
  return __cvta_shared_to_generic(static_cast<u32>(static_cast<u32>(base) + memory::total(offsets...)));
}

__device__ inline Register cvta_to_shared(Register pointer) { return __cvta_generic_to_shared(pointer); }
__device__ inline Register cvta_shared(Register address) { return shared_address(address); }
__device__ inline Register isspacep_shared(Register pointer) { return __isShared(pointer) != 0; }
__device__ inline Register isspacep_global(Register pointer) { return __isGlobal(pointer) != 0; }
__device__ inline Register isspacep_local(Register pointer) { return __isLocal(pointer) != 0; }

__device__ inline void fence(Mode mode = default_mode) {
  if ((mode & block_scope) != 0) {
    __threadfence_block();
  } else if ((mode & system_scope) != 0) {
    __threadfence_system();
  } else {
    __threadfence();
  }
}

__device__ inline void prefetch(Register /*address*/) {}

namespace memory {

// PTX reads and writes bits, whatever type the program gave them.
template <class T, int count>
struct __attribute__((may_alias, aligned(count * sizeof(T) < 16 ? count * sizeof(T) : 16))) Elements {
  T at[count];
};

// Up to 8 bytes are one atomic access. Longer vectors are volatile, 16 bytes at a time.
typedef u32 __attribute__((may_alias, vector_size(16))) Quad;

__device__ inline int scope(Mode mode) {
  if ((mode & block_scope) != 0) return __HIP_MEMORY_SCOPE_WORKGROUP;
  return (mode & system_scope) != 0 ? __HIP_MEMORY_SCOPE_SYSTEM : __HIP_MEMORY_SCOPE_AGENT;
}

__device__ inline void before_access(Mode mode) {
  compiler_barrier();
  if ((mode & order_release) != 0) fence(mode);
}

__device__ inline void after_access(Mode mode) {
  if ((mode & order_acquire) != 0) fence(mode);
  compiler_barrier();
}

template <class T, int count>
__device__ inline Elements<T, count> read(const void* address, Mode mode) {
  using All = Elements<T, count>;
  typedef BitsOf<All> __attribute__((may_alias)) Word;
  All all;
  if (mode == default_mode) {
    __builtin_memcpy(&all, static_cast<const All*>(address), sizeof all);
    return all;
  }
  before_access(mode);
  if (sizeof all <= 8) {
    *reinterpret_cast<Word*>(&all) =
        __hip_atomic_load(static_cast<const Word*>(address), __ATOMIC_RELAXED, scope(mode));
  }
  for (u32 i = 0; i < sizeof all / 16; ++i) {
    reinterpret_cast<Quad*>(&all)[i] = static_cast<const volatile Quad*>(address)[i];
  }
  after_access(mode);
  return all;
}

template <class T, int count>
__device__ inline void write(void* address, Elements<T, count> all, Mode mode) {
  using All = Elements<T, count>;
  typedef BitsOf<All> __attribute__((may_alias)) Word;
  before_access(mode);
  if (mode == default_mode) {
    __builtin_memcpy(static_cast<All*>(address), &all, sizeof all);
  } else if (sizeof all <= 8) {
    __hip_atomic_store(static_cast<Word*>(address), *reinterpret_cast<Word*>(&all), __ATOMIC_RELAXED,
                       scope(mode));
  } else {
    for (u32 i = 0; i < sizeof all / 16; ++i) {
      static_cast<volatile Quad*>(address)[i] = reinterpret_cast<Quad*>(&all)[i];
    }
  }
  after_access(mode);
}

template <class T>
__device__ inline T load(const void* address, Mode mode = default_mode) {
  return read<T, 1>(address, mode).at[0];
}

template <class T>
__device__ inline Results load2(const void* address, Mode mode = default_mode) {
  const auto all = read<T, 2>(address, mode);
  return {all.at[0], all.at[1]};
}

template <class T>
__device__ inline Results load4(const void* address, Mode mode = default_mode) {
  const auto all = read<T, 4>(address, mode);
  return {all.at[0], all.at[1], all.at[2], all.at[3]};
}

template <class T>
__device__ inline void store(void* address, T a, Mode mode = default_mode) {
  write<T, 1>(address, {{a}}, mode);
}

template <class T>
__device__ inline void store2(void* address, T a, T b, Mode mode = default_mode) {
  write<T, 2>(address, {{a, b}}, mode);
}

template <class T>
__device__ inline void store4(void* address, T a, T b, T c, T d, Mode mode = default_mode) {
  write<T, 4>(address, {{a, b, c, d}}, mode);
}

// Reads only the first `present` bytes, and fills the rest with zeros.
__device__ inline void copy_part(u8* to, const u8* from, u32 size, u32 present) {
  if (present == size) {
    __builtin_memcpy(__builtin_assume_aligned(to, 4), __builtin_assume_aligned(from, 4), size);
    return;
  }
  for (u32 i = 0; i < size; ++i) to[i] = i < present ? from[i] : 0;
}

}  // namespace memory

#define CW_PTX_ACCESS(Result, prefix, function) \
  CW_PTX_SCALARS(Result, prefix, function)      \
  CW_PTX(Result, prefix##b8, function<u8>)      \
  CW_PTX(Result, prefix##u8, function<u8>)      \
  CW_PTX(Result, prefix##s8, function<s8>)
CW_PTX_ACCESS(Register, ld_, memory::load)
CW_PTX_ACCESS(Results, ld_v2_, memory::load2)
CW_PTX_ACCESS(Results, ld_v4_, memory::load4)
CW_PTX_ACCESS(void, st_, memory::store)
CW_PTX_ACCESS(void, st_v2_, memory::store2)
CW_PTX_ACCESS(void, st_v4_, memory::store4)
#undef CW_PTX_ACCESS

// Copies are complete on return, so there is never one to wait for.
__device__ inline void cp_async(Register to, Register from, Register size, Register present) {
  memory::copy_part(to, from, size, present);
}
__device__ inline void cp_async(Register to, Register from, Register size) { cp_async(to, from, size, size); }
__device__ inline void cp_async_unless(Register to, Register from, Register size, bool absent) {
  cp_async(to, from, size, absent ? Register() : size);
}
__device__ inline void cp_async_commit_group() {}
__device__ inline void cp_async_wait_group(Register /*pending*/) { compiler_barrier(); }
__device__ inline void cp_async_wait_all() { compiler_barrier(); }

}  // namespace ptx
}  // namespace crosswarp
