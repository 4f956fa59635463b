// Volatile loads and stores of any type.
#pragma once

#include "numeric/bits.h"

namespace crosswarp {

// A class cannot be copied as a volatile whole.
template <class T>
struct VolatileWords {
  using Word = std::conditional_t<(sizeof(T) > 8), unsigned long long, numeric::Bits<T>>;
  static constexpr int count = sizeof(T) / sizeof(Word);
  Word word[count];
};

template <class T>
CW_DEVICE T load_volatile(const T* address) {
  using Words = VolatileWords<T>;
  Words words;
  for (int i = 0; i < Words::count; ++i)
    words.word[i] = reinterpret_cast<const volatile typename Words::Word*>(address)[i];
  return cw::bit_cast<T>(words);
}

template <class T>
CW_DEVICE void store_volatile(T* address, T value) {
  using Words = VolatileWords<T>;
  const Words words = cw::bit_cast<Words>(value);
  for (int i = 0; i < Words::count; ++i)
    reinterpret_cast<volatile typename Words::Word*>(address)[i] = words.word[i];
}

}  // namespace crosswarp
