// Addresses, loads, stores, copies and fences.
#pragma once

#include "../address_spaces.h"
#include "../async_copy.h"
#include "machine.h"

namespace crosswarp {
namespace ptx {

namespace memory {

CW_HOST_DEVICE s64 total() { return 0; }

template <class... Rest>
CW_HOST_DEVICE s64 total(s64 first, Rest... rest) {
  return first + total(rest...);
}

}  // namespace memory

template <class... Offsets>
CW_DEVICE char* offset_address(Register base, Offsets... offsets) {
  return static_cast<char*>(base) + memory::total(offsets...);
}

template <class... Offsets>
CW_DEVICE void* shared_address(Register base, Offsets... offsets) {
  return __cvta_shared_to_generic(static_cast<u32>(static_cast<u32>(base) + memory::total(offsets...)));
}

CW_DEVICE Register cvta_to_shared(Register pointer) { return __cvta_generic_to_shared(pointer); }
CW_DEVICE Register cvta_shared(Register address) { return shared_address(address); }
CW_DEVICE Register isspacep_shared(Register pointer) { return __isShared(pointer) != 0; }
CW_DEVICE Register isspacep_global(Register pointer) { return __isGlobal(pointer) != 0; }
CW_DEVICE Register isspacep_local(Register pointer) { return __isLocal(pointer) != 0; }

CW_DEVICE void fence(Mode mode = default_mode) {
  if ((mode & block_scope) != 0) {
    cw::fence_block();
  } else if ((mode & system_scope) != 0) {
    cw::fence_system();
  } else {
    cw::fence_device();
  }
}

CW_DEVICE void prefetch(Register /*address*/) {}

namespace memory {

// PTX reads and writes bits, whatever type the program gave them.
template <class T, int count>
struct __attribute__((may_alias, aligned(count * sizeof(T) < 16 ? count * sizeof(T) : 16))) Elements {
  T at[count];
};

CW_DEVICE void before_access(Mode mode) {
  machine::keep_in_place();
  if ((mode & order_release) != 0) fence(mode);
}

CW_DEVICE void after_access(Mode mode) {
  if ((mode & order_acquire) != 0) fence(mode);
  machine::keep_in_place();
}

template <class T, int count>
CW_DEVICE Elements<T, count> read(const void* address, Mode mode) {
  const auto* source = static_cast<const Elements<T, count>*>(address);
  if (mode == default_mode) return *source;
  before_access(mode);
  const Elements<T, count> all = machine::load(source, mode);
  after_access(mode);
  return all;
}

template <class T, int count>
CW_DEVICE void write(void* address, Elements<T, count> all, Mode mode) {
  auto* target = static_cast<Elements<T, count>*>(address);
  before_access(mode);
  if (mode == default_mode) {
    *target = all;
  } else {
    machine::store(target, all, mode);
  }
  after_access(mode);
}

template <class T>
CW_DEVICE T load(const void* address, Mode mode = default_mode) {
  return read<T, 1>(address, mode).at[0];
}

template <class T>
CW_DEVICE Results load2(const void* address, Mode mode = default_mode) {
  const auto all = read<T, 2>(address, mode);
  return {all.at[0], all.at[1]};
}

template <class T>
CW_DEVICE Results load4(const void* address, Mode mode = default_mode) {
  const auto all = read<T, 4>(address, mode);
  return {all.at[0], all.at[1], all.at[2], all.at[3]};
}

template <class T>
CW_DEVICE void store(void* address, T a, Mode mode = default_mode) {
  write<T, 1>(address, {{a}}, mode);
}

template <class T>
CW_DEVICE void store2(void* address, T a, T b, Mode mode = default_mode) {
  write<T, 2>(address, {{a, b}}, mode);
}

template <class T>
CW_DEVICE void store4(void* address, T a, T b, T c, T d, Mode mode = default_mode) {
  write<T, 4>(address, {{a, b, c, d}}, mode);
}

// Reads only the first `present` bytes, and fills the rest with zeros.
CW_DEVICE void copy_part(u8* to, const u8* from, u32 size, u32 present) {
  if (present == size) return copy_units<CopiedBytes<4>>(to, from, size, 0, 1);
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
CW_DEVICE void cp_async(Register to, Register from, Register size, Register present) {
  memory::copy_part(to, from, size, present);
}
CW_DEVICE void cp_async(Register to, Register from, Register size) { cp_async(to, from, size, size); }
CW_DEVICE void cp_async_unless(Register to, Register from, Register size, bool absent) {
  cp_async(to, from, size, absent ? Register() : size);
}
CW_DEVICE void cp_async_commit_group() {}
CW_DEVICE void cp_async_wait_group(Register /*pending*/) { machine::keep_in_place(); }
CW_DEVICE void cp_async_wait_all() { machine::keep_in_place(); }

}  // namespace ptx
}  // namespace crosswarp
