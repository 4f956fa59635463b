// Atomic operations in any memory order: relaxed ones between fences. Orders are numbered as __ATOMIC_RELAXED
// and its kin are.
#pragma once

#include "numeric/bits.h"

namespace crosswarp {
namespace atomics {

enum class Scope { block, device, system };

CW_HOST_DEVICE int stronger(int order, int other) {
  return other == __ATOMIC_RELAXED || other == order ? order : __ATOMIC_SEQ_CST;
}

}  // namespace atomics
}  // namespace crosswarp

#if defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
// Its compiler has every order and scope.
#include "../ordering.h"
#else
#include "atomic_words.h"

namespace crosswarp {
namespace atomics {

CW_DEVICE void fence(Scope scope) {
  return scope == Scope::block    ? cw::fence_block()
         : scope == Scope::device ? cw::fence_device()
                                  : cw::fence_system();
}

CW_DEVICE void back_off() {}

template <class T>
constexpr bool is_word_integer = std::is_integral<T>::value && sizeof(T) >= 4;
template <class T>
constexpr bool is_word_number = std::is_arithmetic<T>::value && sizeof(T) >= 4;

// Defines a relaxed operation from a primitive where that takes the type, and else from the new value.
#define CW_RELAXED(NAME, HAS_PRIMITIVE, PRIMITIVE, NEW_VALUE)                                           \
  template <class T, std::enable_if_t<HAS_PRIMITIVE<T>, int> = 0>                                       \
  CW_DEVICE T NAME(T* address, T value) {                                                               \
    return cw::PRIMITIVE(address, value);                                                               \
  }                                                                                                     \
  template <class T, std::enable_if_t<!HAS_PRIMITIVE<T>, int> = 0>                                      \
  CW_DEVICE T NAME(T* address, T value) {                                                               \
    return atomics::update(address, [value](__attribute__((unused)) T old) -> T { return NEW_VALUE; }); \
  }
CW_RELAXED(exchange, is_word_number, atomic_exchange, value)
CW_RELAXED(fetch_add, is_word_number, atomic_add, old + value)
CW_RELAXED(fetch_min, is_word_integer, atomic_min, value < old ? value : old)
CW_RELAXED(fetch_max, is_word_integer, atomic_max, old < value ? value : old)
CW_RELAXED(fetch_and, is_word_integer, atomic_and, (old & value))
CW_RELAXED(fetch_or, is_word_integer, atomic_or, old | value)
CW_RELAXED(fetch_xor, is_word_integer, atomic_xor, old ^ value)
#undef CW_RELAXED

template <class T>
CW_DEVICE T fetch_sub(T* address, T value) {
  return atomics::fetch_add<T>(address, -value);
}

template <class T>
struct Ordered {
  T* address;
  int order;
  Scope scope;

  CW_DEVICE T load() const {
    if (order == __ATOMIC_SEQ_CST) fence(scope);
    return acquired(atomics::load(address));
  }

  CW_DEVICE void store(T value) const { atomics::store(released(), value); }

  CW_DEVICE bool compare_exchange(T& expected, T desired) const {
    const T assumed = expected;
    expected = acquired(atomics::compare_exchange(released(), assumed, desired));
    return numeric::bits_of(expected) == numeric::bits_of(assumed);
  }

#define CW_ORDERED(NAME) \
  CW_DEVICE T NAME(T value) const { return acquired(atomics::NAME(released(), value)); }
  CW_ORDERED(exchange)
  CW_ORDERED(fetch_add)
  CW_ORDERED(fetch_sub)
  CW_ORDERED(fetch_min)
  CW_ORDERED(fetch_max)
  CW_ORDERED(fetch_and)
  CW_ORDERED(fetch_or)
  CW_ORDERED(fetch_xor)
#undef CW_ORDERED

 private:
  CW_DEVICE T* released() const {
    if (order >= __ATOMIC_RELEASE) fence(scope);
    return address;
  }

  CW_DEVICE T acquired(T value) const {
    if (order != __ATOMIC_RELAXED && order != __ATOMIC_RELEASE) fence(scope);
    return value;
  }
};

}  // namespace atomics
}  // namespace crosswarp

#endif
