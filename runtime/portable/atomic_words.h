// Atomic operations that the primitives lack, made of compare-and-exchange.
#pragma once

#include <stdint.h>

#include "numeric/bits.h"

namespace crosswarp {
namespace atomics {

template <class T>
CW_DEVICE T load(const T* address) {
  return numeric::from_bits<T>(*reinterpret_cast<const volatile numeric::Bits<T>*>(address));
}

template <class T>
CW_DEVICE void store(T* address, T value) {
  *reinterpret_cast<volatile numeric::Bits<T>*>(address) = numeric::bits_of(value);
}

// Compares bits, and returns what was there.
template <class T, std::enable_if_t<(sizeof(T) >= 4), int> = 0>
CW_DEVICE T compare_exchange(T* address, T expected, T desired) {
  return numeric::from_bits<T>(cw::atomic_compare_exchange(
      reinterpret_cast<numeric::Bits<T>*>(address), numeric::bits_of(expected), numeric::bits_of(desired)));
}

// A narrow value is exchanged as part of the word that holds it.
template <class T, std::enable_if_t<(sizeof(T) < 4), int> = 0>
CW_DEVICE T compare_exchange(T* address, T expected, T desired) {
  const unsigned offset = reinterpret_cast<uintptr_t>(address) % 4, shift = 8 * offset;
  unsigned* const word = reinterpret_cast<unsigned*>(reinterpret_cast<char*>(address) - offset);
  const unsigned change = unsigned(numeric::bits_of(expected) ^ numeric::bits_of(desired)) << shift;
  unsigned seen = atomics::load(word);
  while (numeric::Bits<T>(seen >> shift) == numeric::bits_of(expected)) {
    const unsigned assumed = seen;
    seen = cw::atomic_compare_exchange(word, assumed, assumed ^ change);
    if (seen == assumed) break;
  }
  return numeric::from_bits<T>(seen >> shift);
}

// Replaces the value by what `change` makes of it, and returns what was there.
template <class T, class Change>
CW_DEVICE T update(T* address, Change change) {
  T seen = atomics::load(address);
  for (;;) {
    const T assumed = seen;
    seen = atomics::compare_exchange<T>(address, assumed, change(assumed));
    if (numeric::bits_of(seen) == numeric::bits_of(assumed)) return seen;
  }
}

}  // namespace atomics
}  // namespace crosswarp
