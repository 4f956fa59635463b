// atom, and red, which is atom with its result unused.
#pragma once

#include "floating.h"
#include "memory.h"

namespace crosswarp {
namespace ptx {

namespace atomic {

#define CW_PTX_ATOMIC(name)                                         \
  template <class T>                                                \
  CW_DEVICE T name(T* address, T value, Mode mode = default_mode) { \
    memory::before_access(mode);                                    \
    const T old = machine::name(address, value, mode);              \
    memory::after_access(mode);                                     \
    return old;                                                     \
  }
CW_PTX_ATOMIC(fetch_add)
CW_PTX_ATOMIC(fetch_min)
CW_PTX_ATOMIC(fetch_max)
CW_PTX_ATOMIC(fetch_and)
CW_PTX_ATOMIC(fetch_or)
CW_PTX_ATOMIC(fetch_xor)
CW_PTX_ATOMIC(exchange)
#undef CW_PTX_ATOMIC

template <class T>
CW_DEVICE T compare_and_swap(T* address, T expected, T value, Mode mode = default_mode) {
  memory::before_access(mode);
  const T old = machine::compare_exchange(address, expected, value, mode);
  memory::after_access(mode);
  return old;
}

template <class T, class Change>
CW_DEVICE T update(void* address, Mode mode, Change change) {
  auto* word = static_cast<BitsOf<T>*>(address);
  BitsOf<T> seen = memory::load<BitsOf<T>>(word, order_relaxed);
  for (;;) {
    const BitsOf<T> expected = seen;
    seen = compare_and_swap(word, expected, to_bits<T>(change(from_bits<T>(expected))), mode);
    if (seen == expected) return from_bits<T>(seen);
  }
}

CW_DEVICE u32 increment(void* address, u32 limit, Mode mode = default_mode) {
  return update<u32>(address, mode, [=](u32 old) { return old >= limit ? 0 : old + 1; });
}

CW_DEVICE u32 decrement(void* address, u32 limit, Mode mode = default_mode) {
  return update<u32>(address, mode, [=](u32 old) { return old == 0 || old > limit ? limit : old - 1; });
}

#ifdef __HIP__
// NVIDIA's GPUs flush subnormal floats here, except in shared memory.
template <class T>
CW_DEVICE T add_word(T* address, T value, Mode mode = default_mode) {
  const Mode sum_mode =
      std::is_same<T, float>::value && !__isShared(address) ? flush_subnormals : default_mode;
  return update<T>(address, mode, [=](T old) { return floating::sum(old, value, sum_mode); });
}
#else
template <class T>
CW_DEVICE T add_word(T* address, T value, Mode mode = default_mode) {
  return fetch_add(address, value, mode);
}
#endif

template <class T>
CW_DEVICE T add_half(void* address, T value, Mode mode = default_mode) {
  return update<T>(address, mode, [=](T old) { return floating::sum(old, value); });
}

template <class T>
CW_DEVICE Pair<T> add_pair(void* address, Pair<T> value, Mode mode = default_mode) {
  return update<Pair<T>>(address, mode, [=](Pair<T> old) {
    return Pair<T>{floating::sum(old.low, value.low), floating::sum(old.high, value.high)};
  });
}

}  // namespace atomic

CW_PTX_WORDS(Register, atom_add_, atomic::fetch_add)
CW_PTX_WORDS(Register, atom_min_, atomic::fetch_min)
CW_PTX_WORDS(Register, atom_max_, atomic::fetch_max)
CW_PTX_WORD_BITS(Register, atom_and_, atomic::fetch_and)
CW_PTX_WORD_BITS(Register, atom_or_, atomic::fetch_or)
CW_PTX_WORD_BITS(Register, atom_xor_, atomic::fetch_xor)
CW_PTX_WORD_BITS(Register, atom_exch_, atomic::exchange)
CW_PTX_BITS(Register, atom_cas_, atomic::compare_and_swap)
CW_PTX(Register, atom_inc_u32, atomic::increment)
CW_PTX(Register, atom_dec_u32, atomic::decrement)
CW_PTX_WORD_FLOATS(Register, atom_add_, atomic::add_word)
CW_PTX(Register, atom_add_f16, atomic::add_half<f16>)
CW_PTX(Register, atom_add_bf16, atomic::add_half<bf16>)
CW_PTX(Register, atom_add_f16x2, atomic::add_pair<f16>)
CW_PTX(Register, atom_add_bf16x2, atomic::add_pair<bf16>)

}  // namespace ptx
}  // namespace crosswarp
